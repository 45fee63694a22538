"""A Markov chain's invented words, order by order, and its surprise at a typed word."""

from html import escape
from itertools import groupby

import streamlit as st

from langid_core.dashboard import (
    chart_download,
    controls,
    lesson,
    show,
    surprise_tiles,
    typed_words,
)
from langid_core.experiments.options import Choice
from langid_core.languages import name_of
from langid_core.models.knobs import USUAL
from langid_core.report.figures import invented as figures
from langid_core.report.figures import theme
from langid_core.report.findings import notation_name
from langid_core.report.invented import Batch, Invented
from langid_core.wording import count

TERMS = {
    "Markov chain": "a table, for one language, of which character follows the few before it. "
    "To invent a word, it draws one character after another from that table.",
    "Order": "how many characters the chain looks back. At order 2, what follows “sch” depends "
    "only on “ch”.",
    "Surprise": "how unlikely the chain held a character to be, in bits. One bit is a chance of "
    "1 in 2, three bits 1 in 8, and ten bits about 1 in 1,000.",
    "Smoothing": "a little chance is kept for what the chain never saw, so that no word is "
    "impossible. It is used for judging words, and not for inventing them.",
    "Held-out words": "real words that were kept out of training, to measure the chain on.",
}
IDEAS: lesson.Ideas = {
    "With only 200 words to learn from, does a longer memory still help?": {"words": 200},
    "Can you tell close relatives apart by their invented words alone?": {
        "languages": ("es", "fr", "it", "pt")
    },
    "Let it invent sounds in place of spellings. Can you say them?": {"notation": "ipa"},
}


def draw(result: Invented) -> None:
    with st.container(key="invented"):
        st.html(_word_table(result))
        chart_download.offer_for("invented", "Invented words")
    st.caption("A chain can hit on a real word that our lists lack, above all at a high order.")
    show.download(result.table, "invented-words")

    st.header("How surprised is each language?", anchor=False)
    _typed_word(result)

    st.header("What a longer memory changes", anchor=False)
    for place, measure in zip(st.columns(len(figures.MEASURES)), figures.MEASURES, strict=True):
        with place:
            chart = figures.by_order(result.by_order, measure, result.notation)
            show.chart(chart, measure, figures.MEASURES[measure])
    st.caption(
        "The first two are measured on held-out words. The third counts the tries at inventing "
        "that had to be thrown away: a chain that remembers too much copies its training words."
    )
    show.download(result.by_order, "by-order")


def _word_table(result: Invented) -> str:
    colours = theme.language_colours(result.sample.languages)
    heads = "".join(
        f"<th>Order {order}<small>sees {count(order, 'character')}</small></th>"
        for order in result.models
    )
    rows = "".join(
        f'<tr style="--hue: {colours[language]}"><th>{escape(name_of(language))}</th>'
        f"{''.join(map(_cell, batches))}</tr>"
        for language, batches in groupby(result.batches, lambda batch: batch.language)
    )
    return (
        '<div class="invented"><table><caption>Invented words, made up by the chains</caption>'
        f"<thead><tr><td></td>{heads}</tr></thead><tbody>{rows}</tbody></table></div>"
    )


def _cell(batch: Batch) -> str:
    words = "".join(f"<bdi>{escape(word)}</bdi> " for word in batch.words)
    return f'<td data-order="{batch.order}">{words or "<small>nothing new</small>"}</td>'


def _typed_word(result: Invented) -> None:
    with st.container(horizontal=True):
        label = f"A word in {notation_name(result.notation)}"
        text = controls.text("word", label, placeholder=result.example)
        orders = {str(order): str(order) for order in result.models}
        order = int(controls.control("order", str(USUAL.order), Choice("Order", "", orders)))
    if not text.strip():
        text = result.example
        st.caption(show.plain(f"Until you type a word, here is one from the lists: {text}"))
    model = result.models[order]
    if (answer := model.identify(text)).language is None:
        st.info(show.plain(answer.reason))
        return
    with st.container(key="surprise"):
        for word in typed_words.to_draw(text, answer.words, by_position=False):
            if (alone := model.identify(word)).language is None:
                st.info(show.plain(f"“{word}”: {alone.reason}"))
            else:
                surprise_tiles.draw(result.surprise(word, order), result.languages_with(word))
        chart_download.offer_for("surprise", "Surprise at each character", "The lowest total wins.")
    st.caption(
        "Under each character is the chain's surprise in bits: the deeper the colour, the less it "
        "expected that. Above a surprising one is what it expected most. ⟩ is the end of the word."
    )
