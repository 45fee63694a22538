"""Look inside a model: one word's way through it, then its telling runs and its weights."""

from typing import TYPE_CHECKING

import streamlit as st

from langid_core.dashboard import (
    chart_download,
    controls,
    keyboard,
    lesson,
    memory,
    run_tiles,
    show,
    typed_words,
    word_diagram,
)
from langid_core.identify import Answer
from langid_core.languages import name_of, names_of
from langid_core.models import model_label
from langid_core.report.diagram import LANGUAGES_SHOWN
from langid_core.report.figures.inside import CHARACTERS_SHOWN, POSITIONS_SHOWN
from langid_core.report.findings import notation_name
from langid_core.report.inside import Inside, chance
from langid_core.wording import count, percent

if TYPE_CHECKING:
    from langid_core.models.trace import Trace

TERMS = {
    "Feature": "one thing that a model can notice in a word, such as “sch” or “z in first place”.",
    "Unseen": "a feature that was in no training word, or too rare to keep. It counts for nothing.",
    "Weight": "a feature's vote for a language. A negative one is a vote against.",
    "Unit": "one cell of a neural network. It adds up what reaches it, and gives out 0 to 1.",
    "Bit": "a measure of surprise. Each further bit means half as likely.",
    "Telling run": "characters in a row whose weights favour one language, and which are common in "
    "that language and rare in the others.",
}
IDEAS: lesson.Ideas = {
    "Take the order away. Can the model still tell “lager” from “regal”?": {
        "encoding": "counts",
        "word": "lager",
    },
    "A network has no votes to read. Watch its units light up as you type.": {"model": "mlp"},
    "Close relatives share most of their letters. What still tells them apart?": {
        "languages": controls.PRESETS["Romance"],
        "word": None,
    },
}
_HOW_TO_READ = {
    "votes": "A solid wire is a vote for a language and a dashed one a vote against; the thicker, "
    "the stronger. Each language also has a fixed score to start from.",
    "units": "Each circle is a unit, with how strongly it fires. Above each language stand the "
    "units that speak most for it. Only the strongest wires are drawn: a solid one adds, and a "
    "dashed one takes away.",
    "steps": "Under each step stands the language that expects it most, with its chance. A solid "
    "wire leads to a language that is less surprised than the average, a dashed one to one that is "
    "more so. The fewest bits win.",
}
_EXAMPLES_OFFERED = 5


def draw(result: Inside) -> None:
    _follow_typed_word(result)
    st.header("Each language's most telling runs", anchor=False)
    if not result.is_linear:
        label = model_label(str(result.model.learner.model))
        st.info(
            f"The {label} has no single weight for a character or a run: what one counts for "
            f"depends on those around it. The runs and the map below are those of a "
            f"{result.linear_label}, trained on the same words."
        )
    run_tiles.draw(result.runs, result.sample.languages)
    show.download(result.table, "runs")
    _weight_map(result)


def _follow_typed_word(result: Inside) -> None:
    examples = list(dict.fromkeys(result.examples.values()))[:_EXAMPLES_OFFERED]
    notation = notation_name(result.notation)
    prompt = "Type a word" if result.notation == "spelling" else f"Type a word in {notation}"
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container(key="typed", width=290):
            text = controls.text("word", prompt, label_visibility="collapsed", placeholder=prompt)
        controls.buttons("Examples", examples, lambda example: memory.choose(word=example))
        if result.notation == "ipa":
            keyboard.offer(text)

    text = text if text.strip() else examples[0]
    answer = result.model.identify(text)
    if answer.language is None:
        st.info(show.plain(answer.reason))
        return
    if result.notation != "spelling" and text not in examples and text.isascii():
        st.caption(f"This model reads {notation}: each letter typed is a sound, not a spelling.")
    if len(answer.words) > 1:
        show.styled(f"All the words together: {_verdict(answer)}", "word")
    pictures = st.container()  # above the remarks on how the text was read, to stay in sight
    for place, word in enumerate(typed_words.to_draw(text, answer.words)):
        with pictures:
            _follow(result, word, f"way-{place}")


def _follow(result: Inside, word: str, key: str) -> None:
    answer = result.model.identify(word)
    if answer.language is None:
        st.info(show.plain(f"“{word}”: {answer.reason}"))
        return
    trace = result.trace(word)
    with st.container(key=key):
        st.html(word_diagram.html(trace, _verdict(answer)))
        chart_download.offer_for(key, headline=f"From “{word}” to a verdict")
    st.caption(show.plain(f"{_HOW_TO_READ[trace.kind]} {_remarks(result, word, trace)}"))
    unseen = sum(not feature.is_seen for feature in trace.features)
    noun = "step" if trace.kind == "steps" else "feature"
    with st.expander(f"{count(len(trace.features), noun)} in all, {unseen or 'none'} unseen"):
        st.html(word_diagram.chips(trace))


def _verdict(answer: Answer) -> str:
    (first, probability), (second, _) = answer.ranking[:2]
    if probability <= 0.5:
        return f"Unsure: perhaps {name_of(first)} ({chance(probability)}), or {name_of(second)}"
    return f"{name_of(first)} · {chance(probability)}"


def _remarks(result: Inside, word: str, trace: "Trace") -> str:
    known_in = result.trained_on(word)
    remarks = [
        f"“{word}” was a training word for {names_of(known_in)}."
        if known_in
        else f"The model has no dictionary, and never met “{word}” in training."
    ]
    if trace.kind == "units":
        remarks.append(f"Each layer has {count(len(trace.layers[0].values), 'unit')} in all.")
    if (hidden := len(trace.languages) - LANGUAGES_SHOWN) > 0:
        rest = float(sum(sorted(trace.probabilities)[:hidden]))
        remarks.append(f"Not drawn: {count(hidden, 'less likely language')}, with {percent(rest)}.")
    return " ".join(remarks)


def _weight_map(result: Inside) -> None:
    st.header("Which character, in which place?", anchor=False)
    names = {language: name_of(language) for language in result.sample.languages}
    language = controls.select("weights", "Weights for", names)
    show.chart(result.figure(language), "weights", "Which character, in which place?")
    st.caption(
        f"{result.linear_label}, trained with order: one weight for each character in each place. "
        f"Shown are up to {CHARACTERS_SHOWN} characters that weigh most, in the first "
        f"{POSITIONS_SHOWN} places. A cell is empty if no training word has that character there."
    )
