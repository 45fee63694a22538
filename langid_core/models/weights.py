"""Take what a model has learned out of it as plain arrays, and put such arrays back."""

import numpy as np
from scipy.sparse import csr_array

from langid_core.errors import LabError
from langid_core.models import MODELS, Classifier, chain_file
from langid_core.models.knobs import Knobs
from langid_core.models.markov import MarkovChains

_LARGEST_WEIGHT = 1e6  # training comes nowhere near; far larger ones would overflow


def arrays_of(classifier: Classifier, model: str) -> dict[str, np.ndarray]:
    """By attribute. A list, such as the MLP's `layers_`, gives layers_0, layers_1 and so on."""
    if isinstance(classifier, MarkovChains):
        return chain_file.arrays_of(classifier)
    arrays: dict[str, np.ndarray] = {}
    for attribute in MODELS[model].learned:
        value = getattr(classifier, attribute)
        if isinstance(value, list):
            arrays |= {f"{attribute}{i}": array for i, array in enumerate(value)}
        else:
            arrays[attribute] = value
    return arrays


def restore(
    classifier: Classifier,
    model: str,
    knobs: Knobs,
    arrays: dict[str, np.ndarray],
    features: int,
    languages: int,
) -> None:
    """Make an untrained classifier the one that `arrays` came from, if they fit it."""
    if isinstance(classifier, MarkovChains):
        chain_file.restore(classifier, arrays, languages)
        return
    example = _example(model, knobs, features, languages)
    expected = arrays_of(example, model)
    if _shapes(arrays) != _shapes(expected):
        raise LabError("It is damaged: its weights do not fit its features and languages.")
    for name, array in arrays.items():
        if array.dtype.kind != "f" or not (np.abs(array) < _LARGEST_WEIGHT).all():
            raise LabError(f"It is damaged: {name} holds values that cannot be weights.")
        expected[name][...] = array
    for attribute in (*MODELS[model].learned, "classes_", "n_features_in_"):
        setattr(classifier, attribute, getattr(example, attribute))


def _example(model: str, knobs: Knobs, features: int, languages: int) -> Classifier:
    """The model trained on made-up words, which shows the shape of everything that it learns."""
    labels = np.tile(np.arange(languages, dtype=np.int32), 2)
    cells = np.arange(len(labels), dtype=np.int32), labels % features
    X = csr_array((np.ones(len(labels), np.float32), cells), shape=(len(labels), features))
    example = MODELS[model].make(0, knobs._replace(epochs=1))
    example.fit(X, labels.astype(int))
    return example


def _shapes(arrays: dict[str, np.ndarray]) -> dict[str, tuple[int, ...]]:
    return {name: array.shape for name, array in arrays.items()}
