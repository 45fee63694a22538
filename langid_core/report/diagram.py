"""Choose what of a word's trace fits into one picture: rows of nodes, with wires between them."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from langid_core.models.votes import against_average

if TYPE_CHECKING:
    from langid_core.models.trace import Trace

LANGUAGES_SHOWN = 5
_WIRES_INTO_A_UNIT = 3


class Diagram(NamedTuple):
    features: list[int]  # those with a node of their own, in the word's order
    others: list[int]  # the known ones that share one more node
    unseen: list[int]  # and those that share the last
    units: list[list[int]]  # for each hidden layer
    languages: list[int]
    wires: list[np.ndarray]  # for each layer: (nodes in the row before, nodes in its row)


def lay_out(trace: "Trace", room: int) -> Diagram:
    """At most `room` nodes in a row, and of the features those that count most."""
    flows = [layer.flow for layer in trace.layers]
    if trace.kind == "steps":
        flows = [against_average(flows[0])]
    languages = _largest(trace.probabilities, LANGUAGES_SHOWN)
    flows[-1] = flows[-1][:, languages]
    # What goes to all alike decides nothing, so a feature counts by the spread of what it sends.
    # A bare edge is the same in every word.
    pull = flows[0].std(axis=1) * [bool(feature.letters) for feature in trace.features]
    features, others, unseen = _features(trace, pull, room)
    units = _units(trace, languages, room)
    first = flows[0][features]
    if others:
        first = np.vstack([first, flows[0][others].sum(axis=0)])
    wires = [first, *(flow[rows] for flow, rows in zip(flows[1:], units, strict=True))]
    for layer, columns in enumerate(units):
        wires[layer] = _strongest(wires[layer][:, columns])
    return Diagram(features, others, unseen, units, languages, wires)


def _features(
    trace: "Trace", pull: np.ndarray, room: int
) -> tuple[list[int], list[int], list[int]]:
    everything = list(range(len(trace.features)))
    if len(everything) <= room:
        return everything, [], []
    seen = [i for i in everything if trace.features[i].is_seen]
    unseen = [i for i in everything if not trace.features[i].is_seen]
    room -= bool(unseen)
    if len(seen) <= room:
        return seen, [], unseen
    kept = [seen[i] for i in _largest(pull[seen], room - 1)]
    return kept, [i for i in seen if i not in kept], unseen


def _units(trace: "Trace", languages: list[int], room: int) -> list[list[int]]:
    """Back from each language, the units that add most to it, and then those that add most to
    them. The choice goes by weights, so it is the same units that light up or not for each word."""
    targets = np.repeat(languages, max(1, room // len(languages))).tolist()
    rows: list[list[int]] = []
    for layer in reversed(trace.layers[1:]):
        chosen: list[int] = []
        for target in targets[: len(layer.weights)]:
            best_first = np.argsort(-layer.weights[:, target], kind="stable").tolist()
            chosen.append(next(unit for unit in best_first if unit not in chosen))
        rows.insert(0, chosen)
        targets = chosen
    return rows


def _largest(values: np.ndarray, most: int) -> list[int]:
    """Their indices, in their own order, so that nodes keep their places as one types."""
    return sorted(np.argsort(-values, kind="stable")[:most].tolist())


def _strongest(wires: np.ndarray) -> np.ndarray:
    rank = np.argsort(np.argsort(-np.abs(wires), axis=0), axis=0)
    return wires * (rank < _WIRES_INTO_A_UNIT)
