"""A place to drop files, and the list of those that the tab holds."""

from collections.abc import Callable, Sequence

import streamlit as st
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from langid_core.corpora import MAX_BYTES
from langid_core.dashboard import show

File = tuple[str, bytes]  # name and content


def receive(label: str, key: str, take: Callable[[list[File]], None], *, several: bool) -> None:
    """Streamlit's uploader loses its files when the user leaves, and cannot be emptied. So `take`
    gets them at once, and a new, empty uploader replaces it."""
    deliveries = st.session_state.get(f"{key}.deliveries", 0)

    def hand_over() -> None:
        if given := st.session_state[f"{key}.{deliveries}"]:
            st.session_state[f"{key}.deliveries"] = deliveries + 1
            files = given if several else [given]
            _release(files)
            take([(file.name, file.getvalue()) for file in files])

    # Any type gets in, since the uploader's own refusal would vanish with it. The reader's stays.
    st.file_uploader(
        label,
        accept_multiple_files=several,
        key=f"{key}.{deliveries}",
        on_change=hand_over,
        max_upload_size=MAX_BYTES // 10**6 + 1,
    )


def _release(files: Sequence[UploadedFile]) -> None:
    """Streamlit would keep every file until the session ends, even one that the user removed."""
    context = get_script_run_ctx()
    assert context and isinstance(context.uploaded_file_mgr, MemoryUploadedFileManager)
    for file in files:
        context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)


def list_held(files: Sequence[File], key: str, remove: Callable[[File], None]) -> None:
    """A button for each file, which removes it."""
    with st.container(horizontal=True, gap="xsmall", key=f"held-{key}"):
        for position, file in enumerate(files):
            name, _ = file
            st.button(
                f"✕ Remove {show.plain(name)}",
                key=f"{key}.remove.{position}.{name}",
                on_click=remove,
                args=(file,),
            )
