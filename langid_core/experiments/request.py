"""A call of an experiment, with its settings checked.

An experiment's signature declares its settings and their defaults. OPTIONS says what each name
means. Commands, controls and links all follow from those two.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Generic, ParamSpec, TypeVar

from langid_core.corpora import CORPORA, OwnCorpus, open_corpus
from langid_core.corpora.base import Corpus
from langid_core.corpora.builtin import BuiltinCorpus
from langid_core.errors import LabError
from langid_core.experiments.options import OPTIONS
from langid_core.languages import names_of
from langid_core.notation.transcribers import DEFAULT_TRANSCRIBER, TRANSCRIBERS
from langid_core.report.result import Result
from langid_core.sampling.drawing import LARGEST_SAMPLE

MOST_LANGUAGES = 60

P = ParamSpec("P")
R = TypeVar("R", covariant=True)


@dataclass(frozen=True)
class Request(Generic[R]):
    experiment: Callable[..., R]
    corpus: Corpus
    languages: tuple[str, ...]
    options: Mapping[str, Any] = field(hash=False)  # every other setting
    notes: tuple[str, ...] = ()

    @property
    def most_words(self) -> int:
        """That its sample can have."""
        return min(self.options.get("words", 0) * len(self.languages), LARGEST_SAMPLE)

    def run(self) -> R:
        plain = inspect.unwrap(self.experiment)
        result = plain(corpus=self.corpus, languages=self.languages, **self.options)
        if isinstance(result, Result):
            result.sample = result.sample.noting(*self.notes)
        return result


def checked(experiment: Callable[P, R]) -> Callable[P, R]:
    """Have an experiment check what users give it before it runs."""

    @wraps(experiment)
    def call(*unnamed: P.args, **settings: P.kwargs) -> R:
        if unnamed:
            raise LabError(f"Name each setting, as in {experiment.__name__}(languages='de,en').")
        return request(experiment, **settings).run()

    return call


def request(experiment: Callable[..., R], **settings: Any) -> Request[R]:
    usual = defaults(experiment)
    if unknown := settings.keys() - usual.keys():
        raise LabError(f"There is no setting {min(unknown)!r}. Choose from {', '.join(usual)}.")
    languages, settings = settings.get("languages"), usual | settings
    del settings["languages"]
    if (transcriber := settings.pop("transcriber")) is not None:
        transcriber = OPTIONS["transcriber"].check(transcriber)
    corpus = suited(experiment, open_corpus(settings.pop("corpus"), transcriber))
    if settings.get("test_corpus") is not None:
        settings["test_corpus"] = open_corpus(settings["test_corpus"], transcriber)
    if languages is None:
        chosen = languages_for(corpus, usual["languages"])
        notes = _on_missing(corpus, usual["languages"])
    else:
        chosen, notes = corpus.choose(languages), ()
    _check_number(chosen, experiment, corpus)
    options = {name: OPTIONS[name].check(value) for name, value in settings.items()}
    notes += _unused(transcriber, corpus, chosen)
    return Request(experiment, corpus, tuple(sorted(chosen)), options, notes)


def defaults(experiment: Callable[..., object]) -> dict[str, Any]:
    return {name: p.default for name, p in inspect.signature(experiment).parameters.items()}


def option_defaults(experiment: Callable[..., object]) -> dict[str, Any]:
    """The same, less the settings that choose the words' source, in the order to show them."""
    usual = defaults(experiment)
    return {name: usual[name] for name in OPTIONS if name in usual and name != "transcriber"}


def trains(experiment: Callable[..., object]) -> bool:
    """One that only describes a corpus takes any number of languages."""
    return experiment.__name__ != "overview"


def needs_meanings(experiment: Callable[..., object]) -> bool:
    return bool(defaults(experiment)["corpus"] == "swadesh")


def can_read(experiment: Callable[..., object], corpus: OwnCorpus) -> bool:
    """Whether a user's words have the columns that the experiment needs by default."""
    if not trains(experiment):
        return True
    has = {column for column in corpus.table if (corpus.table[column] != "").any()}
    has |= {"ipa"} if corpus.transcribe else set()
    needs = set() if "notations" in defaults(experiment) else {"ipa"}
    needs |= {"meaning"} if experiment.__name__ == "cognates" else set()
    needs |= {"word"} if experiment.__name__ in ("why", "transcribers", "mistakes") else set()
    return needs <= has and len(corpus.languages) >= 2


def suited(experiment: Callable[..., object], corpus: Corpus) -> Corpus:
    """Each experiment has its own built-in words: for some they are the Swadesh lists."""
    if isinstance(corpus, BuiltinCorpus):
        return open_corpus(defaults(experiment)["corpus"], corpus.transcriber)
    return corpus


def languages_for(corpus: Corpus, usual: tuple[str, ...]) -> tuple[str, ...]:
    """All the languages of a user's own list; else the usual ones, as far as they are there."""
    if _is_own(corpus):
        return corpus.languages
    present = tuple(code for code in usual if code in corpus.languages)
    return present if len(present) >= 2 else corpus.languages[: len(usual)]


def _is_own(corpus: Corpus) -> bool:
    return corpus.spec.split(",")[0] not in CORPORA


def _check_number(
    chosen: tuple[str, ...], experiment: Callable[..., object], corpus: Corpus
) -> None:
    if not chosen:
        raise LabError("Choose some languages first.")
    if not trains(experiment):
        return
    if len(chosen) < 2:
        raise LabError("Choose at least two languages: a model needs some to tell apart.")
    if len(chosen) > MOST_LANGUAGES:
        raise LabError(
            f"That is {len(chosen):,} languages of {corpus.title}; the limit is {MOST_LANGUAGES}. "
            "Choose which to use, under “Languages” or with --languages."
        )


def _on_missing(corpus: Corpus, usual: tuple[str, ...]) -> tuple[str, ...]:
    missing = [] if _is_own(corpus) else [code for code in usual if code not in corpus.languages]
    return (
        (f"Of the usual languages, {corpus.title} lacks {names_of(missing)}.",) if missing else ()
    )


def _unused(transcriber: str | None, corpus: Corpus, languages: tuple[str, ...]) -> tuple[str, ...]:
    if transcriber is None or transcriber == DEFAULT_TRANSCRIBER:
        return ()
    label = TRANSCRIBERS[transcriber].label
    if label in map(corpus.ipa_generator, languages):
        return ()
    return (f"{label} was not used: the IPA is {corpus.title}'s own.",)
