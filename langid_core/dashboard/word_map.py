"""The word maps and their curves. The browser gets the whole film, and word_map.js plays it."""

import base64
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import streamlit as st

from langid_core.languages import name_of
from langid_core.notation import NOTATIONS
from langid_core.report import tables, word_map
from langid_core.report.figures import theme
from langid_core.report.figures.learning import SHAPES
from langid_core.report.following import Followed
from langid_core.report.learning import Learning

_SCRIPTS = ("word_map_dots.js", "word_map_curves.js", "word_map.js")
_component = st.components.v2.component(
    "langid_word_map",
    html='<div class="word-maps"></div>',
    js="\n".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in _SCRIPTS),
    isolate_styles=False,
)

Json = dict[str, object]


def wait(languages: Sequence[str], notations: Sequence[str]) -> None:
    """The maps before training, when every word is in the middle."""
    _component(key="word-map", data=_stage(languages, notations))


def play(result: Learning, followed: Followed | None, pinned: Learning | None) -> None:
    languages, film = result.sample.languages, result.film
    data = _stage(languages, list(result.films))
    data["film"] = {
        "id": "".join(scored.outcome.key for scored in result.scores),
        "unit": film.unit,
        "progress": film.progress.tolist(),
        "guessing": result.sample.guessing,
        "truth": list(map(languages.index, result.dots["language"])),
        "words": {notation: result.dots[notation].tolist() for notation in NOTATIONS},
        "frames": {notation: _frames(result, notation) for notation in result.films},
        "curves": _curves(result),
    }
    if pinned:
        data["pinned"] = {
            "unit": pinned.film.unit,
            "progress": pinned.film.progress.tolist(),
            "curves": _curves(pinned),
        }
    data["followed"] = {
        notation: {"form": path.form, "frames": path.frames, "places": path.places.tolist()}
        for notation, path in (followed.paths if followed else {}).items()
    }
    _component(key="word-map", data=data)


def _stage(languages: Sequence[str], notations: Sequence[str]) -> Json:
    colours = theme.language_colours(languages).items()
    corners = word_map.corners(len(languages)).tolist()
    return {
        "outline": word_map.outline(len(languages)).tolist(),
        "languages": [
            {"name": name_of(language), "colour": colour, "shape": shape, "corner": corner}
            for (language, colour), shape, corner in zip(colours, SHAPES, corners, strict=False)
        ],
        "notations": [
            {"name": name, "label": NOTATIONS[name].label, "colour": theme.colour(name)}
            for name in notations
        ],
    }


def _frames(result: Learning, notation: str) -> str:
    """Four signed bytes for each frame and dot: x, y, the verdict, and its percentage."""
    probabilities = result.films[notation].probabilities.astype(float)
    x, y = np.moveaxis(127 * result.places(notation), -1, 0)
    fields = [x, y, probabilities.argmax(axis=-1), 100 * probabilities.max(axis=-1)]
    return base64.b64encode(np.stack(fields, axis=-1).round().astype(np.int8).tobytes()).decode()


def _curves(result: Learning) -> Json:
    """With their figures as text, since a browser would round halves otherwise than the finding."""
    curves = result.curves.set_index("notation")[["on_training_words", "held_out"]]
    return {
        str(notation): {
            "training": its["on_training_words"].replace(np.nan, None).tolist(),
            "heldOut": its["held_out"].tolist(),
            "texts": tables.for_reading(its).to_numpy().tolist(),
        }
        for notation, its in curves.groupby("notation")
    }
