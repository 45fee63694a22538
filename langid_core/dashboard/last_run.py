"""The Compare run that other pages build on. Their links hold its link, so it survives a
reload, and is trained again if the server no longer has it."""

from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

import streamlit as st

import langid_core as lab
from langid_core.dashboard import corpus_picker, memory, run_link
from langid_core.experiments.request import Request
from langid_core.features import ENCODINGS
from langid_core.languages import names_of
from langid_core.report.comparison import Comparison
from langid_core.wording import count

_SPLIT = ("words", "folds", "holdout", "protocol", "seed")


@dataclass(frozen=True)
class Run:
    link: str
    request: Request[Comparison]

    def __str__(self) -> str:
        return self.link

    def first_condition(self) -> dict[str, object]:
        """The settings that repeat its first model, encoding and notation on their own."""
        options = self.request.options
        encoding = options["encodings"][0]
        notation = next(filter(ENCODINGS[encoding].reads, options["notations"]), "ipa")
        first = {"model": options["models"][0], "encoding": encoding, "notation": notation}
        link = dict(parse_qsl(self.link))
        words = {name: link[name] for name in ("corpus", "transcriber") if name in link}
        words_and_split = words | {name: options[name] for name in _SPLIT}
        return words_and_split | first | {"languages": self.request.languages}

    def includes(self, one: Request[object]) -> bool:
        """Whether a request for one model, encoding and notation is a part of this run."""
        whole = self.request
        return (
            (one.corpus, one.languages) == (whole.corpus, whole.languages)
            and all(one.options[name] == whole.options[name] for name in _SPLIT)
            and all(
                one.options[n] in whole.options[f"{n}s"] for n in ("model", "encoding", "notation")
            )
        )


def describe(run: Request[object]) -> str:
    options = run.options
    split = "20% hold-out" if options["holdout"] else count(options["folds"], "fold")
    return (
        f"{names_of(run.languages)} from {run.corpus.title}, up to {options['words']:,} words "
        f"each, {split}, seed {options['seed']}"
    )


def keep() -> None:
    """Call it on the Compare page, once its controls are drawn and before `pin.follow`."""
    st.session_state["last_run"] = urlencode(memory.link_so_far(), safe=",")


def recall() -> Run | None:
    if link := st.session_state.get("last_run"):
        memory.overrule("run", link)
    return memory.recall("run", None, _from_link)


def forget_uploads() -> None:
    of_upload = f"corpus={corpus_picker.UPLOAD}"
    if of_upload in st.session_state.get("last_run", ""):
        del st.session_state["last_run"]
    st.session_state.pop("pinned", None)  # a result holds its words
    memory.forget("run", containing=of_upload)
    memory.forget("corpus", containing=corpus_picker.UPLOAD)


def _from_link(link: str) -> Run | None:
    return Run(link, run_link.read(lab.compare, link)) if link else None
