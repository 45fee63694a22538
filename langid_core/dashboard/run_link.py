"""A whole run as one value, so that a page's link can hold it beside its own settings."""

import zlib
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import parse_qsl, urlencode

from langid_core.corpora.base import Corpus
from langid_core.dashboard import corpus_picker, memory
from langid_core.errors import LabError
from langid_core.experiments.options import as_text
from langid_core.experiments.request import Request, option_defaults, request

R = TypeVar("R")


def write(run: Request[object], **changed: object) -> str:
    """`run` is on the corpus that this page's controls have chosen."""
    page = memory.link_so_far()
    settings: dict[str, object] = {name: page[name] for name in ("corpus", "transcriber")}
    settings |= {"languages": run.languages, **run.options, **changed}
    if settings["corpus"] == corpus_picker.UPLOAD:
        settings["upload"] = _stamp(run.corpus)
    texts = {name: as_text(value) for name, value in settings.items() if value is not None}
    return urlencode(texts, safe=",")


def read(experiment: Callable[..., R], link: str) -> Request[R]:
    """Checked like any other request. A link never names a path, so it has no test corpus."""
    given = dict(parse_qsl(link))
    spec, transcriber = given.pop("corpus", "builtin"), given.pop("transcriber", None)
    stamp = given.pop("upload", None)
    allowed = {"languages", *option_defaults(experiment)} - {"test_corpus"}
    if "=" not in link or given.keys() - allowed:
        raise LabError(f"It is not a {experiment.__name__.capitalize()} run.")
    corpus = corpus_picker.opened(spec, transcriber)
    if stamp not in (None, _stamp(corpus)):
        raise LabError("It used an upload that has since been changed.")
    return request(experiment, corpus=corpus, **given)


def _stamp(corpus: Corpus) -> str:
    """Tells one upload from the next."""
    return f"{zlib.crc32(corpus.key.encode()):08x}"
