"""One word's way from letters to features to model to verdict, as HTML for styles/inside.css."""

import unicodedata
from html import escape
from typing import TYPE_CHECKING

import numpy as np

from langid_core.dashboard import wires
from langid_core.languages import name_of
from langid_core.report.diagram import Diagram, lay_out
from langid_core.report.figures import theme
from langid_core.report.findings import signed
from langid_core.report.inside import chance
from langid_core.report.telling_runs import written

if TYPE_CHECKING:
    from langid_core.models.trace import Feature, Trace

ROOM = {"wide": 10, "narrow": 5}  # nodes in a row; the style sheet shows the one that fits
_LETTER_WIDTH = {"wide": 7, "narrow": 13}  # percent
_SCORES = {"votes": "All votes", "units": "Scores", "steps": "Surprise"}


def html(trace: "Trace", verdict: str) -> str:
    pictures = "".join(
        f'<div class="{size}">{_picture(trace, size, verdict)}</div>' for size in ROOM
    )
    return f'<div class="way">{pictures}</div>'


def chips(trace: "Trace") -> str:
    """Every feature of the word, in small."""
    names = (
        _node("span", "" if feature.is_seen else "unseen", escape(_name(feature, trace)))
        for feature in trace.features
    )
    return f'<div class="every-feature">{"".join(names)}</div>'


def _picture(trace: "Trace", size: str, verdict: str) -> str:
    diagram, palette = lay_out(trace, ROOM[size]), theme.language_colours(trace.languages)
    hues = [palette[trace.languages[i]] for i in diagram.languages]
    features = _features(trace, diagram)
    letters_width = min(100, _LETTER_WIDTH[size] * len(trace.letters))
    letters_at, above = (
        wires.middles(len(trace.letters), letters_width),
        wires.middles(len(features)),
    )
    is_leftward = unicodedata.bidirectional(trace.letters[0][0]) in ("R", "AL")
    if is_leftward:
        letters_at, above = letters_at[::-1], above[::-1]
    sources = np.zeros((len(trace.letters), len(features)))
    for place, index in enumerate(diagram.features):
        sources[list(trace.features[index].letters), place] = 1

    tiles = [_node("b", "letter", escape(written(letter))) for letter in trace.letters]
    parts = [
        _row("Word", tiles, letters_width, is_leftward),
        wires.between(letters_at, above, sources, [theme.GREY] * len(features), 22, thickest=1.5),
        _row("Steps" if trace.kind == "steps" else "Features", features, 100, is_leftward),
    ]
    for depth, units in enumerate(diagram.units):
        values, below = trace.layers[depth].values, wires.middles(len(units))
        parts += [
            wires.between(above, below, diagram.wires[depth], [theme.GREY] * len(units), 26, 4),
            _row(f"Layer {depth + 1}", [_unit(values[unit]) for unit in units]),
        ]
        above = below
    height = 38 if diagram.units else 84
    shown = list(zip(diagram.languages, hues, strict=True))
    return "".join(
        [
            *parts,
            wires.between(above, wires.middles(len(hues)), diagram.wires[-1], hues, height),
            _row(_SCORES[trace.kind], [_score(trace, *language) for language in shown]),
            _row("Probability", [_bar(trace, *language) for language in shown]),
            _row("Verdict", [_node("p", "said", escape(verdict))]),
        ]
    )


def _row(title: str, nodes: list[str], width: float = 100, is_leftward: bool = False) -> str:
    return (
        f'<h3>{title}</h3><div class="nodes" dir="{"rtl" if is_leftward else "ltr"}" '
        f'style="width: {width}%; --nodes: {len(nodes)}">{"".join(nodes)}</div>'
    )


def _node(tag: str, kind: str, content: str, style: str = "") -> str:
    return f'<{tag} class="{kind}" style="{style}" dir="auto">{content}</{tag}>'


def _name(feature: "Feature", trace: "Trace") -> str:
    name = written(feature.name)
    if trace.kind == "steps" and feature.context:
        return f"{written(feature.context).rstrip('-')} → {name}"
    return name + (f" ×{feature.times}" if feature.times > 1 else "")


def _features(trace: "Trace", diagram: Diagram) -> list[str]:
    nodes = [_feature(trace, index, diagram.languages) for index in diagram.features]
    if diagram.others:
        nodes.append(
            _node("div", "feature rest", f"<b>{len(diagram.others)}</b><small>more</small>")
        )
    if diagram.unseen:
        content = f"<b>{len(diagram.unseen)}</b><small>unseen</small>"
        nodes.append(_node("div", "feature unseen", content))
    return nodes


def _feature(trace: "Trace", index: int, languages: list[int]) -> str:
    """Under its name stands the language that it does most for."""
    feature, flow = trace.features[index], trace.layers[0].flow[index]
    name, _, position = written(feature.name).partition(" at ")
    before = f"at {position}" if position else f"×{feature.times}" * (feature.times > 1)
    if feature.context:
        before = written(feature.context).rstrip("-") + "→"
    label = f"<small>{escape(before)}</small>" * bool(before) + f"<b>{escape(name)}</b>"
    if not feature.is_seen:
        return _node("div", "feature unseen", f"{label}<small>unseen</small>")
    if trace.kind == "units":
        return _node("div", "feature", label)
    best = languages[flow[languages].argmax()]
    if trace.kind == "votes" and round(flow[best], 1) <= 0:
        worst = languages[flow[languages].argmin()]
        vote = f"{trace.languages[worst]} {signed(flow[worst], 1)}"
        remark = vote if round(flow[worst], 1) else "no vote"
        return _node("div", "feature", f"{label}<small>{escape(remark)}</small>")
    language = trace.languages[best]
    expected = chance(2 ** flow[best]).replace("over ", ">").replace("under ", "<")
    amount = expected if trace.kind == "steps" else signed(flow[best], 1)
    vote = f'<small dir="ltr">{escape(f"{language} {amount}")}</small>'
    hue = theme.language_colours(trace.languages)[language]
    return _node("div", "feature", label + vote, f"--hue: {hue}")


def _unit(activation: float) -> str:
    return _node("div", "unit", f"<b>{activation:.2f}</b>", f"--strength: {activation:.0%}")


def _score(trace: "Trace", language: int, hue: str) -> str:
    score, code = trace.layers[-1].values[language], trace.languages[language]
    amount = f"{-score:.1f} bits" if trace.kind == "steps" else signed(score, 1)
    kind = "score best" if language == trace.probabilities.argmax() else "score"
    name = escape(name_of(code))
    if trace.kind != "units" and name_of(code) != code:
        name += f" <small>{escape(code)}</small>"
    return _node("div", kind, f"<span>{name}</span> <b>{amount}</b>", f"--hue: {hue}")


def _bar(trace: "Trace", language: int, hue: str) -> str:
    probability = float(trace.probabilities[language])
    bar = f'<b>{chance(probability)}</b><i style="--share: {probability:.4f}"></i>'
    return _node("div", "chance", bar, f"--hue: {hue}")
