"""The first study's open question, from six sides. Each side is an experiment of its own."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

import langid_core as lab
from langid_core.dashboard import controls, lesson, live, run_tiles, show, typed_words
from langid_core.experiments.options import GENERAL_ENCODING
from langid_core.languages import name_of
from langid_core.models import MODELS
from langid_core.notation import NOTATIONS
from langid_core.report.figures import curves as curve_figures
from langid_core.report.figures import theme
from langid_core.report.figures import why as figures
from langid_core.report.result import Result
from langid_core.report.why.curves import Curves
from langid_core.report.why.giveaways import Giveaways
from langid_core.report.why.ladder import Ladder
from langid_core.report.why.noise import Noise
from langid_core.report.why.protocols import Protocols
from langid_core.report.why.transcribers import TranscriberControl

R = TypeVar("R", bound=Result)
TERMS = {
    "Stress and syllable marks": "ˈ and ˌ stand before a stressed syllable, and a full stop "
    "between syllables. Stress is real, but sources differ in whether they write it.",
    "Diacritics": "small additions to an IPA letter, such as ː for long or ʰ for a puff of air.",
    "Transcriber": "the person or program that wrote a word down in IPA.",
    "Permutation importance": "shuffle one symbol among the test words, and count the words that "
    "the model now gets wrong.",
}
IDEAS: lesson.Ideas = {
    "Real dictionaries have other authors for each language. Is more of the lead habit?": {
        "view": "why",
        "corpus": "ipa-dict,de=wikipron,fr=wikipron",
        "languages": None,
    },
    "Which symbols give the Slavic languages away?": {
        "view": "giveaways",
        "languages": controls.PRESETS["Slavic"],
    },
    "A dropped sound moves all the later ones. Does order then hurt?": {
        "view": "noise",
        "noise": "drop",
        "encodings": ("positional", "counts", "vectors"),
    },
}


def ladder(result: Ladder) -> None:
    show.chart(result.figure(), "ladder")
    st.caption(
        "The same words and folds on every step, with one of them shown changing. What is left "
        "after the third step still includes a transcriber's choice of symbols; see “Transcribers”."
    )


def transcribers(result: TranscriberControl) -> None:
    st.subheader("Same language, same words, two transcribers", anchor=False)
    show.chart(figures.telling_apart(result.telling_apart), "apart")
    if len(result.crossing):
        st.subheader("Trained on one transcriber → tested on another, on other words", anchor=False)
        show.chart(result.figure(), "crossing")


def giveaways(result: Giveaways) -> None:
    drawn = {name: NOTATIONS[name].label for name in result.scores.values("notation")}
    notation = controls.select("shown", "Notation", drawn, label_visibility="collapsed")
    show.chart(result.figure(notation), "giveaways")
    st.caption(
        "Each language's best giveaways, with the share of its held-out words that the model "
        "without order gets wrong once that symbol is shuffled (permutation importance)."
    )
    st.header("With order: the most telling runs", anchor=False)
    run_tiles.draw(result.runs[notation], result.sample.languages)
    st.header("Why did each model say that?", anchor=False)
    example = result.test_word(notation)
    text = controls.text("word", f"A word in {drawn[notation]}", placeholder=example)
    if not text.strip():
        st.caption(show.plain(f"Until you type a word, here is one of our test words: {example}"))
        explain_word(result, example, notation)
    elif (reading := result.read(text, notation)).abstains:
        st.info(show.plain(reading.remark))
    else:
        for word in typed_words.to_draw(text, reading.words):
            explain_word(result, word, notation)


def explain_word(result: Giveaways, word: str, notation: str) -> None:
    reading = result.read(word, notation)
    if reading.remark:
        st.info(show.plain(f"“{word}”: {reading.remark}"))
    if reading.abstains:
        return
    explanations = list(result.explain(word, notation))
    for place, (model, first, second, evidence) in zip(
        show.grid(len(explanations)), explanations, strict=True
    ):
        with place:
            st.write(show.plain(f"{MODELS[model].label}: {name_of(first)}, not {name_of(second)}"))
            show.tiles(zip(word, evidence, strict=True), theme.colour(notation))
    st.caption(
        "Each number is what the first choice loses, in log odds, when that character is hidden."
    )


def curves(result: Curves) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for entry in curve_figures.curves_legend(result.table):
            st.text(f"{entry}\N{EM SPACE}")
    # A chart for each panel, so that they stack on a phone.
    notations = result.table["notation"].unique()
    for place, notation in zip(st.columns(len(notations)), notations, strict=True):
        with place:
            show.chart(curve_figures.curves(result.table, notation), f"curves.{notation}")
    st.caption(
        "The ceiling is for a model that knows every word of the sample: a form that several "
        "languages share can still get only one answer."
    )


def protocols(result: Protocols) -> None:
    show.chart(result.figure(), "protocols")
    st.caption(
        "Against the clean protocol, on the same test words; whiskers are 95% intervals. Repeats: "
        "training words are drawn with replacement, and can be test words. Shared forms: a test "
        "word's homophone or twin can be in training. Capitals and IPA marks: they stay as written."
    )


def noise(result: Noise) -> None:
    show.chart(result.figure(), "noise")
    show.styled(" → ".join(result.example), "word")
    st.caption(
        "One test word as the noise grows. A sound vector lists how a sound is made (PanPhon's "
        "features), so similar sounds get similar vectors. The models train on clear words."
    )


def view(experiment: Callable[..., R], picture: Callable[[R], None]) -> Callable[[], None]:
    def draw(result: R) -> None:
        picture(result)
        lesson.explain_notations()
        st.header("The numbers", anchor=False)
        show.long_table(result.table, experiment.__name__)

    def run() -> None:
        request = controls.ask(experiment, offered={"encoding": GENERAL_ENCODING})
        live.follow(request, draw)
        lesson.things_to_try(IDEAS)
        lesson.explain_terms(TERMS, MODELS)
        lesson.reproduce_this(request)

    return run


VIEWS = {
    "why": ("The ladder", view(lab.why, ladder)),
    "transcribers": ("Transcribers", view(lab.transcribers, transcribers)),
    "giveaways": ("Giveaways", view(lab.giveaways, giveaways)),
    "curves": ("More data", view(lab.curves, curves)),
    "protocols": ("The protocol", view(lab.protocols, protocols)),
    "noise": ("Sounds as vectors", view(lab.noise, noise)),
}

with lesson.lesson(
    "why", "Is it the sounds that give a word away, or the way in which they were written down?"
):
    labels = {name: label for name, (label, _) in VIEWS.items()}
    _, run = VIEWS[controls.switch_view("view", "Experiment", labels, label_visibility="collapsed")]
    run()
