"""Upload word lists. They stay in the server's memory for this tab, and nowhere else."""

import streamlit as st

from langid_core.corpora import MAX_BYTES, MAX_ROWS, OwnCorpus
from langid_core.dashboard import (
    show,
    tab,
    upload_files,
    upload_preview,
    upload_questions,
    upload_state,
)
from langid_core.experiments.request import MOST_LANGUAGES
from langid_core.notation.transcribers import DEFAULT_TRANSCRIBER


def offer() -> None:
    """The uploader, questions on how to read the files, and an account of what was read."""
    with st.expander("Use your own word lists", expanded=upload_state.was_used()):
        upload_files.receive(
            "A table with a language and a word column (IPA and meaning are optional), a table "
            "with a column per language, or one plain list per language, named after it. Text, "
            f"CSV, Excel or zip, up to {MAX_BYTES // 10**6} MB and {MAX_ROWS:,} rows in all. "
            "New files join the earlier ones.",
            "upload.files",
            upload_state.add,
            several=True,
        )
        if upload := upload_state.current():
            upload_files.list_held(upload.files, "upload", upload_state.remove)
            if upload.notice:
                st.info(show.plain(upload.notice))
            if upload.files:
                upload_questions.ask(upload)
                st.button("Forget my upload", on_click=upload_state.forget)
        if corpus := tab.state().get("upload"):
            _describe(corpus)


def _describe(corpus: OwnCorpus) -> None:
    st.success(
        show.plain(
            f"{corpus.title}: {len(corpus.table):,} rows read, {len(corpus.left_out):,} left "
            "out. Only this browser tab can see them."
        )
    )
    for remark in [*corpus.account(), *corpus.remarks(corpus.languages[:MOST_LANGUAGES])]:
        st.caption(show.plain(remark))
    upload_preview.draw(
        corpus, tab.state()["upload_opening"].get("transcriber", DEFAULT_TRANSCRIBER)
    )
    if len(corpus.left_out):
        st.subheader("Rows left out", anchor=False)
        show.long_table(corpus.left_out, "left_out", height=220)
