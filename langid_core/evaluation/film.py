"""Film a model while it trains: at each of some moments, a frame, ask it about the same words."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import cloudpickle
import numpy as np
import pandas as pd

if TYPE_CHECKING:
    from scipy.sparse import csr_array
    from sklearn.pipeline import Pipeline

MOST_DOTS = 1000
_MOST_TRAINING_WORDS_ASKED = 2000
# The moments, as shares of the training. Most happens early, so they lie closer together there.
_DURING_EPOCHS = np.linspace(0, 1, 31) ** 2
_DURING_WORDS = np.linspace(0, 1, 13)[1:] ** 3
_MOST_BYTES_OF_STILLS = 8_000_000

Stills = dict[int, bytes]  # the pickled pipeline at some frames, and always at the last


@dataclass(frozen=True)
class Film:
    unit: str  # of `progress`: "epochs" or "words"
    progress: np.ndarray  # (frames,)
    dots: np.ndarray  # the test words that have probabilities, as indices
    probabilities: np.ndarray  # (frames, dots, languages)
    predicted: np.ndarray  # (frames, test words)
    training_accuracy: np.ndarray  # (frames,), on the words trained on so far
    right_in_training: np.ndarray  # at the end, for each training word that was asked

    @property
    def nbytes(self) -> int:
        return self.probabilities.nbytes + self.predicted.nbytes


def shoot(
    pipeline: "Pipeline", words: list[str], labels: np.ndarray, test_words: list[str]
) -> tuple[Film, Stills]:
    """Train a bare pipeline. It ends as it would after `fit`."""
    encoder, model = pipeline["encoding"], pipeline["model"]
    X, test = encoder.fit_transform(words), encoder.transform(test_words)
    dots, has_epochs = _evenly(np.arange(len(test_words)), MOST_DOTS), hasattr(model, "training")
    moments = _epoch_by_epoch(model, X, labels) if has_epochs else _word_by_word(model, X, labels)

    progress, probabilities, predicted, training_accuracy = [], [], [], []
    if not has_epochs:  # before its first word, a model can only guess
        even = np.full(len(np.unique(labels)), 1 / len(np.unique(labels)))
        progress, probabilities = [0.0], [np.tile(even, (len(dots), 1))]
        predicted, training_accuracy = [np.zeros(len(test_words))], [np.nan]
    stills: Stills = {}
    for done, rows in moments:
        said = model.predict_proba(test)
        asked = _evenly(rows, _MOST_TRAINING_WORDS_ASKED)
        right = model.predict(_rows(X, asked)) == labels[asked]
        if len(progress) % _frames_between(stills) == 0:
            stills[len(progress)] = cloudpickle.dumps(pipeline)
        progress.append(done)
        probabilities.append(said[dots])
        predicted.append(said.argmax(axis=1))
        training_accuracy.append(right.mean())
    stills[len(progress) - 1] = cloudpickle.dumps(pipeline)

    film = Film(
        unit="epochs" if has_epochs else "words",
        progress=np.array(progress),
        dots=dots,
        probabilities=np.array(probabilities, dtype=np.float16),
        predicted=np.array(predicted, dtype=np.int8),
        training_accuracy=np.array(training_accuracy),
        right_in_training=right,
    )
    return film, stills


def _epoch_by_epoch(
    model: Any, X: "csr_array", labels: np.ndarray
) -> Iterator[tuple[float, np.ndarray]]:
    """At each moment: the epochs done, and the rows trained on."""
    due, rows = model.epochs * _DURING_EPOCHS, np.arange(len(labels))
    for epochs in model.training(X, labels):
        if len(due) and epochs >= due[0]:
            due = due[due > epochs]
            yield epochs, rows


def _word_by_word(
    model: Any, X: "csr_array", labels: np.ndarray
) -> Iterator[tuple[float, np.ndarray]]:
    """A model that learns in one go is trained afresh on ever more words of each language."""
    place_in_language = pd.Series(labels).groupby(labels).cumcount().to_numpy()
    for size in np.unique(np.ceil(_DURING_WORDS * (place_in_language.max() + 1))):
        rows = np.flatnonzero(place_in_language < size)
        model.fit(_rows(X, rows), labels[rows])
        yield len(rows), rows


def _rows(X: "csr_array", rows: np.ndarray) -> "csr_array":
    """The Markov chain's X is a list."""
    from sklearn.utils import _safe_indexing

    return _safe_indexing(X, rows)


def _evenly(rows: np.ndarray, most: int) -> np.ndarray:
    """Rows come language by language, so each language keeps its share."""
    return rows[np.linspace(0, len(rows), min(most, len(rows)), endpoint=False).astype(int)]


def _frames_between(stills: Stills) -> int:
    """The larger the model, the fewer copies of it are kept."""
    size = max(map(len, stills.values()), default=1)
    return math.ceil(len(_DURING_EPOCHS) * size / _MOST_BYTES_OF_STILLS)
