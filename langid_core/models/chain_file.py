"""Markov chains as the arrays of a model file: their counted steps, from which the rest follows."""

import numpy as np

from langid_core.errors import LabError
from langid_core.models.chain import END
from langid_core.models.markov import MarkovChains

_MOST_STEPS_TAKEN = 10**9  # more would overflow a chain's sums


def arrays_of(model: MarkovChains) -> dict[str, np.ndarray]:
    sizes = [len(chain.steps) for chain in model.chains_]
    return {
        "steps": np.concatenate([chain.steps for chain in model.chains_]),
        "counts": np.concatenate([chain.counts for chain in model.chains_]),
        "language": np.repeat(np.arange(len(sizes), dtype=np.int32), sizes),
    }


def restore(model: MarkovChains, arrays: dict[str, np.ndarray], languages: int) -> None:
    """Make untrained chains the ones that `arrays` came from, if they fit."""
    rows = arrays["counts"].size if "counts" in arrays else 0
    shapes = {"steps": (rows, model.order + 1), "counts": (rows,), "language": (rows,)}
    if {name: array.shape for name, array in arrays.items()} != shapes:
        raise LabError("It is damaged: its steps do not fit its order.")
    steps, counts, language = arrays["steps"], arrays["counts"], arrays["language"]
    if not (
        all(array.dtype.kind in "iu" for array in arrays.values())
        and ((steps >= 0) & (steps <= END)).all()
        and (counts > 0).all()
        and counts.sum(dtype=float) <= _MOST_STEPS_TAKEN
    ):
        raise LabError("It is damaged: it holds values that cannot be steps or counts.")
    if not np.array_equal(np.unique(language), np.arange(languages)):
        raise LabError("It is damaged: its steps do not fit its languages.")
    model.classes_ = np.arange(languages)
    model.learn(steps.astype(np.uint32), counts, language)
