"""This tab's uploaded files, what the user has said about them, and reading them."""

from dataclasses import dataclass, field
from uuid import uuid4

from langid_core.corpora import MAX_BYTES, AmbiguousColumns, read_files
from langid_core.dashboard import corpus_picker, last_run, memory, tab
from langid_core.dashboard.upload_files import File
from langid_core.errors import LabError
from langid_core.notation.transcribers import DEFAULT_TRANSCRIBER


@dataclass
class Upload:
    files: list[File] = field(default_factory=list)
    transcriber: str = ""  # "" leaves missing IPA out
    encoding: str | None = None
    header: bool = False
    cells: str = ""
    columns: dict[str, str] = field(default_factory=dict)
    error: LabError | None = None  # of the last reading
    headers: tuple[str, ...] = ()  # known once the reader has asked about the columns
    notice: str = ""  # about the files that came last
    id: str = field(default_factory=lambda: uuid4().hex)

    def key(self, control: str) -> str:
        """A new upload gets new controls, so that no answer carries over to it."""
        return f"upload.{control}.{self.id}"

    def opening(self) -> dict[str, object]:
        """The keywords with which `open_corpus` reads the files in the same way."""
        keywords = {
            "transcribe": bool(self.transcriber),
            "transcriber": self.transcriber != DEFAULT_TRANSCRIBER and self.transcriber,
            "columns": self.columns,
            "encoding": self.encoding,
            "header": self.header,
            "cells": self.cells,
        }
        return {name: value for name, value in keywords.items() if value}


def current() -> Upload | None:
    upload: Upload | None = tab.state().get("upload_form")
    return upload


def was_used() -> bool:
    return "upload_form" in tab.state()


def add(files: list[File]) -> None:
    """They join the earlier files, and replace any of the same name."""
    upload = current() or Upload()
    new_names = {name for name, _ in files}
    kept = [(name, content) for name, content in upload.files if name not in new_names]
    replaced = [name for name, _ in upload.files if name in new_names]
    tab.state()["upload_form"] = upload
    if sum(len(content) for _, content in kept + files) > MAX_BYTES:
        upload.notice = (
            f"Not added: {', '.join(sorted(new_names))}. "
            f"The files would come to more than {MAX_BYTES // 10**6} MB."
        )
        return
    if not kept:  # the answers were about other files
        upload = tab.state()["upload_form"] = Upload(transcriber=upload.transcriber)
    upload.files = kept + files
    upload.notice = f"Replaced by the new upload: {', '.join(replaced)}." if replaced else ""
    read(upload)


def remove(file: File) -> None:
    upload = current()
    if upload is None or file not in upload.files:  # the second click of a double click
        return
    upload.files.remove(file)
    upload.notice = ""
    if not upload.files:
        forget()
        return
    read(upload)
    if upload.error:  # the words from before would include the file's
        _drop_words()


def forget() -> None:
    tab.state()["upload_form"] = None
    _drop_words()


def _drop_words() -> None:
    tab.state().update(upload=None, upload_opening={})
    memory.choose(corpus=None, languages=None)
    last_run.forget_uploads()


def read(upload: Upload) -> None:
    """An upload that cannot be read leaves the one before it in place."""
    try:
        if len(files := dict(upload.files)) < len(upload.files):
            raise LabError("Two of the files have the same name. Remove or rename one.")
        corpus = read_files(
            files,
            upload.transcriber or DEFAULT_TRANSCRIBER,
            columns=upload.columns,
            transcribe=bool(upload.transcriber),
            encoding=upload.encoding,
            header=upload.header,
            cells=upload.cells or None,
        )
    except LabError as error:
        error.__context__ = None  # with its traceback, it would keep the half-read table in memory
        upload.error = error.with_traceback(None)
        if isinstance(error, AmbiguousColumns):
            upload.headers = error.headers
    else:
        upload.error = None
        tab.state().update(upload=corpus, upload_opening=upload.opening())
        memory.choose(corpus=corpus_picker.UPLOAD, languages=None)
