"""A word as tiles, a row for each language, shaded by how much each character surprises it."""

import unicodedata
from collections.abc import Sequence
from html import escape

import numpy as np
import streamlit as st

from langid_core.languages import name_of, names_of
from langid_core.report.figures import theme
from langid_core.report.surprise import Surprise
from langid_core.wording import percent

_DEEPEST_BITS = 12  # one scale for every word and language
_SURPRISING_BITS = 5
_NARROW_BITS = 1.5


def draw(surprise: Surprise, listed_in: Sequence[str]) -> None:
    """`listed_in` names the languages whose word lists include this one."""
    rows = "".join(_row(surprise, row) for row in np.argsort(surprise.totals, kind="stable"))
    st.html(f'<div class="surprise"><p>{_verdict(surprise, listed_in)}</p>{rows}</div>')


def _verdict(surprise: Surprise, listed_in: Sequence[str]) -> str:
    word, name = f"“<bdi>{escape(surprise.word)}</bdi>”", escape(name_of(surprise.language))
    chance, (least, next_least) = surprise.probabilities.max(), np.sort(surprise.totals)[:2]
    narrowly = ", but only just" if next_least - least < _NARROW_BITS else ""
    verdict = (
        f"<b>{word} surprises {name} least{narrowly}.</b> "
        f"Among these {len(surprise.languages)} languages, it gets {percent(chance)}."
    )
    if listed_in and surprise.language not in listed_in:
        verdict += (
            f" <mark>That looks like a mistake: it is on the list for {escape(names_of(listed_in))}"
            ".</mark> A chain knows runs of characters, and not words."
        )
    if surprise.unseen:
        verdict += f" In no training word, and so not counted: {escape(' '.join(surprise.unseen))}"
    return verdict


def _row(surprise: Surprise, row: int) -> str:
    language = surprise.languages[row]
    colour = theme.language_colours(surprise.languages)[language]
    tiles = "".join(map(_tile, surprise.characters, surprise.bits[row], surprise.expected[row]))
    total, style = surprise.totals[row], "least" if language == surprise.language else ""
    bar = f'<i style="width: {total / surprise.totals.max():.0%}"></i>'
    return (
        f'<section class="{style}" style="--hue: {colour}"><h3>{escape(name_of(language))}</h3>'
        f'<div class="steps" dir="auto">{tiles}</div>'
        f'<div class="total">{total:.1f} bits{bar}</div></section>'
    )


def _tile(character: str, bits: float, expected: str) -> str:
    instead = f"{_visible(expected)}?" if bits >= _SURPRISING_BITS and expected != character else ""
    return (
        f'<span style="--strength: {0.7 * min(bits / _DEEPEST_BITS, 1):.0%}">'
        f'<small dir="ltr">{escape(instead)}</small>{escape(_visible(character))}'
        f'<small dir="ltr">{bits:.1f}</small></span>'
    )


def _visible(character: str) -> str:
    """A diacritic on its own stands on a dotted circle."""
    return f"◌{character}" if unicodedata.category(character).startswith("M") else character
