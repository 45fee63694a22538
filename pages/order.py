"""Experiment 2 of IJpma et al.: characters in their places, against a bag of characters."""

import streamlit as st

import langid_core as lab
from langid_core.dashboard import controls, lesson, live, show, typed_words
from langid_core.experiments.compare import ORDER_ENCODINGS
from langid_core.notation import typed
from langid_core.report.figures import compare as figures
from langid_core.report.order import WHY_ORDER_CAN_HURT, Order

TERMS = {
    "Helps, hurts": "accuracy with order less accuracy without, in points, on the very same test "
    "words. The download calls this `drop`.",
    "Why order can hurt": WHY_ORDER_CAN_HURT,
}
IDEAS: lesson.Ideas = {
    "Without order, “listen” and “silent” are the same word. Check it.": {"word": "silent"},
    "When each language has its own script, does order add anything?": {
        "languages": controls.PRESETS["Many scripts"]
    },
    "Order makes many more features. Does it still help with 100 words?": {"words": 100},
}


def effects(result: Order) -> None:
    show.chart(result.figure(), "bars")
    lesson.explain_notations(result.scores.values("notation"))
    show.table(result.table, "order", hide=["drop", "margin"])  # the chart has those


def both_ways(word: str, notation: str, index: int) -> None:
    with_order, without_order = figures.encoded_word(word, notation)
    left, right = st.columns([3, 1])
    with left:
        show.chart(with_order, f"with_order.{index}")
    with right:
        show.chart(without_order, f"without_order.{index}")


with lesson.lesson(
    "order", "If a word's characters are shuffled, can a model still name its language?"
):
    request = controls.ask(lab.order)
    live.follow(request, effects)

    st.header("One word, both ways", anchor=False)
    text = controls.text("word", "A word, spelled or in /IPA/", "listen")
    notation = typed.recognise(text)
    words = typed.words_of(text, notation)
    if not words:
        st.info("Type a word with letters to see the numbers that a model gets for it.")
    else:
        for index, word in enumerate(typed_words.to_draw(text, words)):
            if len(words) > 1:
                show.styled(word, "word")
            both_ways(word, notation, index)

    lesson.things_to_try(IDEAS)
    lesson.explain_terms(TERMS, request.options["models"], ORDER_ENCODINGS)
    lesson.reproduce_this(request)
