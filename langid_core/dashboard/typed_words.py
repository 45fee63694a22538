"""Which of the words in a text box a page draws, with whatever it leaves out named."""

from collections.abc import Sequence

import streamlit as st

from langid_core.dashboard import show
from langid_core.features.pieces import POSITIONS
from langid_core.wording import listed

MOST_WORDS = 3


def to_draw(text: str, words: Sequence[str], *, by_position: bool = True) -> Sequence[str]:
    """`words` are the text as a model reads it. One that goes `by_position` cuts long words."""
    drawn, left_out = words[:MOST_WORDS], words[MOST_WORDS:]
    remarks = []
    if " ".join(words) != text.strip("/[] "):
        remarks.append(f"Read as “{' '.join(words)}”.")
    if len(words) > 1:
        remarks.append("A model reads one word at a time.")
    if left_out:
        names = listed(f"“{word}”" for word in left_out)
        remarks.append(f"The first {MOST_WORDS} are shown, and not {names}.")
    if by_position and any(len(word) > POSITIONS for word in drawn):
        remarks.append(f"With order, a model gets only a word's first {POSITIONS} characters.")
    if remarks:
        st.caption(show.plain(" ".join(remarks)))
    return drawn
