"""Choose the identifier's weights: python -m benchmarks.identifier_tuning

Prints the numbers for weighing.py and relatives.py. Sees only the tuning halves.
"""

from collections.abc import Collection

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from benchmarks.identifier_data import labelled, single_words, wikipron
from langid_core.identify.model import load_model
from langid_core.identify.reading import Reading
from langid_core.identify.relatives import RELATIVES, Relatives
from langid_core.identify.weighing import WEIGHTS, Weights
from langid_core.notation import typed


def _relatives(pairs: Relatives, parts: list[float]) -> Relatives:
    """The same pairs with other numbers."""
    remaining = iter(parts)
    return Relatives(*({pair: next(remaining) for pair in kind} for kind in pairs))


def tuned(notation: str) -> tuple[Weights, Relatives]:
    """The weights and corrections under which the true languages are likeliest."""
    model = load_model(notation)
    languages, shipped = model.languages, RELATIVES[notation]
    data = single_words("tuning") if notation == "spelling" else wikipron("tuning", notation)
    texts, truth = labelled(data, data)
    words = [typed.words_of(text, notation) for text in texts]
    rows = [row for row, found in enumerate(words) if len(found) == 1]
    reading = Reading(model, [texts[row] for row in rows], [words[row] for row in rows])
    is_true = truth[rows, None] == np.array(languages)
    candidates = reading.candidates(np.arange(len(languages)))
    by_letters = model.network.probabilities(reading.letters).astype(float)

    def loss(weights: np.ndarray, parts: np.ndarray, among: Collection[str]) -> float:
        scores = Weights(*weights).scores(reading.shares, by_letters, model.coverage)
        scores = _relatives(shipped, parts.tolist()).corrected(scores, languages)
        is_chosen = np.isin(languages, list(among))
        log_probabilities = log_softmax(np.where(candidates & is_chosen, scores, -1e9), axis=1)
        # Some labels are wrong, so no word may count for too much.
        return -np.maximum(log_probabilities[is_true & is_chosen], -12).mean()

    parts = np.array([part for kind in shipped for part in kind.values()])
    bounds = [(0, 1), (0, 1), (-12, -4), (0, 1), (0, 1), (-8, 0)]
    weights = minimize(loss, WEIGHTS[notation], (parts, data), bounds=bounds, tol=1e-8).x
    # The corrections matter most where a user chooses between just these two languages.
    if pairs := {frozenset(pair) for kind in shipped for pair in kind}:
        parts = minimize(
            lambda parts: sum(loss(weights, parts, pair) for pair in pairs),
            parts,
            bounds=[(0.01, 0.99)] * len(parts),
        ).x
    return Weights(*weights.round(2).tolist()), _relatives(shipped, parts.round(2).tolist())


if __name__ == "__main__":
    for name in WEIGHTS:
        print(name, *tuned(name), sep="\n  ", flush=True)
