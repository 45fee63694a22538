"""Watch a model learn, look inside it, and let it invent words."""

from functools import partial
from typing import Any

import streamlit as st

import langid_core as lab
from langid_core.dashboard import (
    controls,
    inside,
    invented,
    lesson,
    live,
    memory,
    pin,
    show,
    word_map,
)
from langid_core.experiments.learn import CASES, MOST_LANGUAGES, case
from langid_core.experiments.request import Request
from langid_core.languages import name_of
from langid_core.report.following import Followed
from langid_core.report.learning import OVERFIT, Learning
from langid_core.report.pinned import Overlay

TERMS = {
    "Held-out words": "a fifth of the words, which the model never trains on.",
    "Epoch": "one reading of all the training words.",
    "Hidden unit": "one number in a layer of the network. More units can hold more patterns.",
    "Dropout": "switching off a random share of the first layer's units for each training word, "
    "so that the network cannot lean on any one of them.",
    "Learning rate": "the size of the step by which the weights change after each batch of words.",
    "Underfitting": "the model is too small, or stopped too early. Here: it gets fewer of its own "
    "training words right than naive Bayes gets of new ones.",
    "Overfitting": "the model learns its training words by heart. Here: it is over "
    f"{100 * OVERFIT:.0f} points better on them than on held-out words.",
}
MAP_KEY = (
    "Each dot is a held-out word ({dots:,} of {words:,}), in the shape and colour of its true "
    "language. Each corner pulls it by the square root of that language's probability, so a word "
    "in the middle is undecided. Point at a dot to read it, or at a name to see only its words."
)


def ideas(request: Request[Learning]) -> lesson.Ideas:
    usual = case("The study's")
    return {
        "The study's dropout is meant to help with new words. Does it, in only seven epochs?": (
            pin.idea(request, before=usual, after={"dropout": 0.0})
        ),
        "When the network overfits, does dropout rescue it?": pin.idea(
            request, before=case("Overfit"), after={"dropout": 0.8}
        ),
        "Larger steps should learn faster. What if they are twenty times as large?": pin.idea(
            request, before=usual, after={"learning_rate": 0.3}
        ),
        "Can a Markov chain, which only counts runs of letters, beat the network?": pin.idea(
            request, before=usual, after={"model": "markov"}
        ),
    }


def follow_a_word(result: Learning) -> Followed | None:
    languages = {"": "Likeliest language"} | {
        language: f"As if {name_of(language)}" for language in result.sample.languages
    }
    with st.container(key="follow", horizontal=True, vertical_alignment="center"):
        style: dict[str, Any] = {"label_visibility": "collapsed", "width": 210}
        word = controls.text("word", "Word to follow", placeholder="Type a word to follow", **style)
        if not word.strip():
            return None
        followed = result.follow(word, controls.select("said_as", "Said as", languages, **style))
        show.styled(" ".join(followed.remarks), "remark")
    return followed


def maps(result: Learning, overlay: Overlay[Learning] | None) -> None:
    word_map.play(result, follow_a_word(result), overlay.pinned if overlay else None)
    key = MAP_KEY.format(dots=len(result.dots), words=len(result.sample.splits[0][1]))
    st.caption(key + (" Grey curves are the pinned run." if overlay else ""))
    if overlay:
        st.markdown(f"**This run on its own.** {show.plain(result.finding)}")
        pin.chart(overlay)
    lesson.explain_notations(result.films)
    show.download(result.curves, "curves")
    if st.toggle("Show a still, for a slide"):
        show.chart(result.figure(), "word-maps")


def watch_it_learn() -> None:
    with st.sidebar:
        controls.buttons("Cases", list(CASES), lambda name: memory.choose(**case(name)))
        knobs = st.container(key="knobs")
    places = dict.fromkeys(["words", "units", "epochs", "dropout", "learning_rate"], knobs)
    request = controls.ask(lab.learn, places=places, most_languages=MOST_LANGUAGES)
    before_training = partial(word_map.wait, request.languages, request.options["notations"])
    pin.follow(request, maps, meanwhile=before_training)
    lesson.things_to_try(ideas(request))
    lesson.explain_terms(TERMS, [request.options["model"]], [request.options["encoding"]])
    lesson.reproduce_this(request)


def look_inside() -> None:
    request = controls.ask(lab.inside)
    live.follow(request, inside.draw)
    lesson.things_to_try(inside.IDEAS)
    lesson.explain_terms(inside.TERMS, [request.options["model"]], [request.options["encoding"]])
    lesson.reproduce_this(request)


def invent_words() -> None:
    request = controls.ask(lab.invent)
    live.follow(request, invented.draw)
    lesson.things_to_try(invented.IDEAS)
    lesson.explain_terms(invented.TERMS, ["markov"])
    lesson.reproduce_this(request)


VIEWS = {
    "learn": ("The word map", watch_it_learn),
    "inside": ("What it learned", look_inside),
    "invent": ("Invented words", invent_words),
}

with lesson.lesson("learn", "How does a model come to know a word's language?"):
    labels = {name: label for name, (label, _) in VIEWS.items()}
    with st.container(key="views", width="content"):
        _, view = VIEWS[controls.switch_experiment("View", labels)]
    view()
