"""Follow one word through a trained model, and keep every number on the way."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from sklearn.pipeline import Pipeline

from langid_core.features.encoders import PieceCounter
from langid_core.features.pieces import WORD_END, WORD_START
from langid_core.models.chain import steps_of
from langid_core.models.kernels import batches
from langid_core.models.markov import MarkovChains
from langid_core.models.mlp import MLP, forward
from langid_core.models.trained import TrainedModel
from langid_core.models.votes import votes_of
from langid_core.notation import ipa


class Feature(NamedTuple):
    name: str
    letters: tuple[int, ...]  # the places in the word that it comes from
    is_seen: bool  # if not, the model has learned nothing about it
    times: int = 1
    context: str = ""  # for a chain's step: what stands before it


class Layer(NamedTuple):
    inputs: np.ndarray
    weights: np.ndarray  # (inputs, nodes)
    bias: np.ndarray
    values: np.ndarray  # each node's sum, or for a hidden unit the sigmoid of that

    @property
    def flow(self) -> np.ndarray:
        """What each input adds to each node."""
        return self.inputs[:, None] * self.weights


@dataclass(frozen=True, eq=False)
class Trace:
    """The last layer has a score for each language. A chain's scores are bits, made negative."""

    kind: Literal["votes", "units", "steps"]
    letters: list[str]
    features: list[Feature]  # from the word's start to its end
    layers: list[Layer]
    languages: tuple[str, ...]
    probabilities: np.ndarray


def follow(model: TrainedModel, word: str) -> Trace:
    """`word` is as the model reads it: one of an answer's `words`."""
    pipeline, classifier = model.pipeline, model.pipeline["model"]
    by_sound = model.learner.encoding == "vectors"
    letters = list(ipa.segments(ipa.normalise(word)) if by_sound else word)
    verdict = model.languages, pipeline.predict_proba([word])[0]
    if isinstance(classifier, MarkovChains):
        features, layers = _steps(pipeline, word, letters)
        return Trace("steps", letters, features, layers, *verdict)

    features, columns = _features(pipeline["encoding"], word)
    inputs = np.array([feature.times * feature.is_seen for feature in features])
    if isinstance(classifier, MLP):
        return Trace("units", letters, features, _units(pipeline, word, inputs, columns), *verdict)
    weights, bias = votes_of(pipeline)
    return Trace("votes", letters, features, [_summed(inputs, weights[columns], bias)], *verdict)


def _summed(inputs: np.ndarray, weights: np.ndarray, bias: np.ndarray) -> Layer:
    return Layer(inputs, weights, bias, inputs @ weights + bias)


def _features(encoder: PieceCounter, word: str) -> tuple[list[Feature], list[int]]:
    """The word's different features, and the model's column for each: -1 if it has none."""
    found = encoder.cut([word])
    names = [found.name(entry) for entry in range(len(found.keys))]
    column_of = dict(zip(names, encoder.keys_.get_indexer(found.keys).tolist(), strict=True))
    features = [
        Feature(name, _letters_of(name, word), column_of[name] >= 0, times)
        for name, times in Counter(names).items()
    ]
    features.sort(key=lambda feature: _middle(feature, word))
    return features, [column_of[feature.name] for feature in features]


def _letters_of(name: str, word: str) -> tuple[int, ...]:
    if " at " in name:
        return (int(name.rsplit(" at ", 1)[1]) - 1,)
    edged = WORD_START + word + WORD_END
    starts = [start for start in range(len(edged)) if edged.startswith(name, start)]
    places = {start + offset - 1 for start in starts for offset in range(len(name))}
    return tuple(sorted(places - {-1, len(word)}))


def _middle(feature: Feature, word: str) -> float:
    if not feature.letters:
        return -1 if feature.name == WORD_START else len(word)
    return sum(feature.letters) / len(feature.letters)


def _units(pipeline: Pipeline, word: str, inputs: np.ndarray, columns: list[int]) -> list[Layer]:
    layers = pipeline["model"].layers_
    W1, b1, W2, b2, W3, b3 = layers
    _, batch = next(batches(pipeline["encoding"].transform([word]), 1))
    first, _, second, _ = forward(layers, batch)
    return [
        Layer(inputs, W1[columns], b1[0], first[0]),
        Layer(first[0], W2, b2[0], second[0]),
        _summed(second[0], W3, b3[0]),
    ]


def _steps(pipeline: Pipeline, word: str, letters: list[str]) -> tuple[list[Feature], list[Layer]]:
    chains = pipeline["model"]
    steps, _ = steps_of(pipeline["encoding"].transform([word]), chains.order)
    bits = chains.surprise(steps).T
    edged, features = [WORD_START, *letters, WORD_END], []
    for place, symbol in enumerate(edged[1:]):
        context = "".join(edged[max(0, place + 1 - chains.order) : place + 1])
        source = (min(place, len(letters) - 1),)
        features.append(Feature(symbol, source, bool(bits[place].any()), context=context))
    return features, [_summed(np.ones(len(bits)), -bits, np.zeros(bits.shape[1]))]
