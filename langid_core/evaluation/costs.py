"""Guess a fit's time and memory before it starts. The constants are rough measurements."""

from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from langid_core.evaluation.fits import Fit
from langid_core.features import ENCODINGS

_SECONDS_A_PIECE = 1e-7  # for one language of a linear model
_MLP_IN_LANGUAGES = 12
_BYTES_A_PIECE = 48  # most of it is liblinear's two copies of the features
_BYTES_A_WEIGHT = 20  # itself, Adam's two means, and its pickles
_USUAL_FEATURES, _NGRAM_FEATURES = 5_000, 60_000


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(fit: Fit) -> Cost:
    learner = fit.learner
    characters = pc.sum(pc.utf8_length(fit.words)).as_py()
    pieces = characters * ENCODINGS[learner.encoding].pieces_a_character
    languages = np.count_nonzero(np.bincount(fit.train_labels))
    passes = _MLP_IN_LANGUAGES * learner.effort if learner.model == "mlp" else languages
    features = _NGRAM_FEATURES if learner.encoding == "ngrams" else _USUAL_FEATURES
    weights = min(features, pieces) * learner.heeded.get("units", languages)
    if learner.model == "markov":  # whatever the encoding, it counts runs of each length
        pieces, weights = characters * (learner.order + 1) / 2, 0
    memory = _BYTES_A_PIECE * pieces + _BYTES_A_WEIGHT * weights + 32 * languages * len(fit.test)
    return Cost(_SECONDS_A_PIECE * pieces * passes * (3 if fit.is_filmed else 1), memory / 1e6)
