"""Widgets for settings. Each one's value lives in the link too."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from langid_core import languages as language_names
from langid_core.corpora import Corpus, OwnCorpus
from langid_core.corpora.builtin import BuiltinCorpus
from langid_core.dashboard import corpus_picker, memory, show
from langid_core.errors import LabError
from langid_core.experiments import quiz
from langid_core.experiments import request as requests
from langid_core.experiments.options import (
    LONGEST_TEXT,
    OPTIONS,
    Choice,
    Choices,
    Decimal,
    Number,
    Option,
)
from langid_core.experiments.request import MOST_LANGUAGES, Request
from langid_core.models import heeded_by
from langid_core.models.knobs import Knobs
from langid_core.report.published import PAPER_LANGUAGES

R = TypeVar("R")
_IN_VIEW = {
    "notation",
    "notations",
    "model",
    "models",
    "words",
    "noise",
    "examples",
    "order",
    "samples",
}
PRESETS = {
    "A mixed five": PAPER_LANGUAGES,
    "Romance": ("ca", "es", "fr", "it", "pt", "ro"),
    "Slavic": ("bg", "cs", "pl", "ru", "sk", "uk"),
    "Germanic": ("da", "de", "en", "is", "nl", "sv"),
    "Many scripts": ("el", "en", "fa", "hi", "hy", "ka", "ru"),
}


def ask(
    experiment: Callable[..., R],
    *,
    usual: Mapping[str, object] | None = None,
    fixed: Mapping[str, object] | None = None,
    offered: Mapping[str, Option] | None = None,
    pick_languages: bool = True,
    places: Mapping[str, DeltaGenerator] | None = None,
    most_languages: int = MOST_LANGUAGES,
) -> Request[R]:
    """A call of the experiment, with its settings from the sidebar. `usual` replaces its own
    defaults, `fixed` settings get no control, and `offered` replaces entries of OPTIONS.
    `places` holds those of the controls that do not stand in their usual one."""
    defaults: dict[str, Any] = {**requests.defaults(experiment), **(usual or {})}
    fixed, options = fixed or {}, {**OPTIONS, **(offered or {})}
    fewest = 2 if requests.trains(experiment) else 1
    most = quiz.MOST_LANGUAGES if experiment is quiz.quiz else most_languages
    travels = "corpus" not in (usual or {})  # a page that names its corpus keeps to its own words
    in_view, folded = st.sidebar.container(), st.sidebar.expander("Corpus and more settings")
    with folded:
        if travels:
            corpus = corpus_picker.pick(partial(_fits, experiment, defaults["languages"]))
        else:
            corpus = corpus_picker.pick(None, defaults["corpus"], defaults["transcriber"])
    corpus = requests.suited(experiment, corpus)
    chosen = requests.languages_for(corpus, defaults["languages"])
    with in_view:
        if pick_languages and len(chosen) > MOST_LANGUAGES:
            # Too many to show, so an empty box stands for all.
            all_of_them = f"All {len(chosen):,}"
            chosen = language_picker(corpus.languages, (), 0, placeholder=all_of_them) or chosen
        elif pick_languages:
            fits = (lambda codes: fewest <= len(codes) <= most) if travels else None
            chosen = language_picker(corpus.languages, chosen, fewest, fits)
    travels &= not requests.needs_meanings(experiment)  # a short list's size is another thing
    settings = dict(fixed)
    for name in requests.option_defaults(experiment):
        # A link may not name a path, and the box for a word stands beside its answer.
        if name not in (*fixed, "test_corpus", "word") and _has_effect(name, settings):
            with (places or {}).get(name, in_view if name in _IN_VIEW else folded):
                goes = travels and name == "words"
                settings[name] = control(name, defaults[name], options[name], travels=goes)
    with folded:
        corpus_picker.offer_other_sources(chosen)
    return requests.request(experiment, corpus=corpus, languages=chosen, **settings)


def _has_effect(name: str, settings: Mapping[str, Any]) -> bool:
    """A knob gets a control only while one of the chosen models listens to it."""
    models = [settings["model"]] if "model" in settings else settings.get("models")
    return name not in Knobs._fields or models is None or name in heeded_by(models)


def _fits(experiment: Callable[..., object], usual: tuple[str, ...], corpus: Corpus) -> bool:
    """Whether a corpus that was chosen for another experiment would serve this one."""
    if isinstance(corpus, BuiltinCorpus):
        return True
    if isinstance(corpus, OwnCorpus):
        return requests.can_read(experiment, corpus)
    if corpus.has_meanings != requests.needs_meanings(experiment):
        return False
    has = set(corpus.languages)
    return set(memory.offered("languages").split(",")) <= has or len(has.intersection(usual)) >= 2


def control(
    name: str, default: Any, option: Option | None = None, *, travels: bool = False, **style: Any
) -> Any:
    """The widget that suits an option, by default the one of this name in OPTIONS."""
    option = option or OPTIONS[name]

    def check(text: str) -> Any:
        """Emptied pills stay empty, and the experiment says what is missing."""
        return () if text == "" and isinstance(option, Choices) else option.check(text)

    value = memory.recall(name, default, check, (lambda value: True) if travels else None)
    common = {"label": option.label, "help": option.help or None, **style}
    if isinstance(option, Number):
        limits: dict[str, Any] = {
            "min_value": option.lowest,
            "max_value": option.highest,
            "step": option.step,
        }
        st.number_input(**common, **limits, value=value, **memory.bound(name, value))
    elif isinstance(option, Decimal):
        stops = sorted({*option.stops, value})
        binding = memory.bound(name, value)
        st.select_slider(**common, options=stops, value=value, format_func="{:g}".format, **binding)
    elif isinstance(option, Choice):
        common |= {"options": list(option.labels), "format_func": option.labels.get, "wrap": True}
        if isinstance(option, Choices):
            binding = memory.bound(name, list(value))
            st.pills(**common, default=value, selection_mode="multi", **binding)
        else:
            st.pills(**common, default=value, required=True, **memory.bound(name, value))
    else:
        st.toggle(**common, value=value, **memory.bound(name, value))
    return value


def switch_view(name: str, label: str, views: Mapping[str, str], **style: Any) -> str:
    """Choose among a page's own views. The first is the default."""
    return control(name, next(iter(views)), Choice(label, "", views), **style)


def switch_experiment(label: str, views: Mapping[str, str]) -> str:
    """The same for views that have too little in common to share their settings."""
    view = memory.recall("view", next(iter(views)), Choice(label, "", views).check)
    binding = memory.bound("view", view, then=memory.start_over)
    style: dict[str, Any] = {"format_func": views.get, "label_visibility": "collapsed"}
    st.pills(label, list(views), default=view, required=True, **style, **binding)
    return view


def select(name: str, label: str, labels: Mapping[str, str], **style: Any) -> str:
    """A drop-down whose options depend on the result. The first is the default."""
    value = memory.recall(name, next(iter(labels)), Choice(label, "", labels).check)
    memory.drop_down(name, label, labels, value, **{"width": 400, **style})
    return value


def text(name: str, label: str, default: str = "", **style: Any) -> str:
    value = memory.recall(name, default, _short_text)
    st.text_input(label, value, LONGEST_TEXT, live="200ms", **style, **memory.bound(name, value))
    return value


def _short_text(value: str) -> str:
    if len(value) > LONGEST_TEXT:
        raise LabError(f"The limit is {LONGEST_TEXT} characters.")
    return value


def language_picker(
    available: Collection[str],
    default: tuple[str, ...],
    fewest: int,
    fits: Callable[[tuple[str, ...]], bool] | None = None,
    **style: Any,
) -> tuple[str, ...]:
    """With `fits`, the choice travels between pages."""

    def check(text: str) -> tuple[str, ...]:
        codes = language_names.choose(text, available, "this corpus")
        is_being_edited = st.session_state.get(memory.key_of("languages")) == list(codes)
        if len(codes) > MOST_LANGUAGES or (len(codes) < fewest and not is_being_edited):
            raise LabError(f"Choose from {fewest} to {MOST_LANGUAGES} languages.")
        return codes

    chosen = memory.recall("languages", default, check, fits)
    by_name = sorted(available, key=language_names.name_of)
    binding = memory.bound("languages", list(chosen))
    st.multiselect(
        "Languages", by_name, chosen, language_names.name_of, select_all=False, **style, **binding
    )
    if why := memory.refusal("languages"):
        st.caption(show.plain(f"Not the languages chosen before. {why}"))
    presets = {name: tuple(c for c in codes if c in available) for name, codes in PRESETS.items()}
    offer_languages({name: codes for name, codes in presets.items() if len(codes) >= 2}, "Presets")
    return chosen


def offer_languages(sets: Mapping[str, tuple[str, ...]], label: str = "Language sets") -> None:
    if sets:
        buttons(label, list(sets), lambda name: memory.choose(languages=sets[name]))


def buttons(label: str, options: list[str], pressed: Callable[[str], None], **style: Any) -> None:
    """A row of small buttons. `pressed` is called with the one that the user clicks."""

    def press() -> None:
        option, st.session_state[label] = st.session_state[label], None
        if option is not None:
            pressed(option)

    style = {"label_visibility": "collapsed", "format_func": show.plain, **style}
    st.pills(label, options, key=label, on_change=press, wrap=True, **style)
