"""One fit: train a model on some words and test it on others. This is what a worker does."""

import hashlib
import warnings
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import cloudpickle
import numpy as np
import pyarrow as pa
from cachetools import LRUCache, cached

from langid_core.evaluation.film import Film, shoot
from langid_core.features import ENCODINGS
from langid_core.features.counted import Counted
from langid_core.models import reads_sequences
from langid_core.models.learner import Learner

if TYPE_CHECKING:
    from sklearn.pipeline import Pipeline


@dataclass(frozen=True)
class Outcome:
    """What a trained model said about each test word."""

    key: str  # of the fit that it came from
    predicted: np.ndarray
    runner_up: np.ndarray
    confidence: np.ndarray
    losses: tuple[float, ...]  # per epoch, for the models that have epochs
    film: Film | None = None

    @property
    def nbytes(self) -> int:
        return 2_000 + 8 * len(self.predicted) + (self.film.nbytes if self.film else 0)


@dataclass(frozen=True)
class Fit:
    learner: Learner
    words: pa.LargeStringArray  # in one block, which is quick to hash and to send
    train: np.ndarray  # rows of `words`
    train_labels: np.ndarray
    test: np.ndarray
    keep_model: bool = False
    is_filmed: bool = False

    @property
    def train_words(self) -> list[str]:
        return self.words.take(self.train).to_pylist()

    @property
    def test_words(self) -> list[str]:
        return self.words.take(self.test).to_pylist()

    @cached_property
    def words_key(self) -> bytes:
        _, ends, text = self.words.buffers()
        return hashlib.sha256(b"".join([ends[: 8 * len(self.words) + 8], text])).digest()

    @cached_property
    def key(self) -> str:
        """A hash of everything that the outcome depends on."""
        digest = hashlib.sha256(self.learner.fingerprint() + self.words_key)
        for numbers in (
            [self.is_filmed, len(self.train)],
            self.train,
            self.train_labels,
            self.test,
        ):
            digest.update(np.asarray(numbers, dtype=np.int32).tobytes())
        return digest.hexdigest()

    def run(self) -> tuple[Outcome, bytes]:
        """The outcome, and the pickled pipeline if it is to be kept; of a film, its stills."""
        pipeline = kept = self.learner.bare_pipeline()
        film = None
        with warnings.catch_warnings(action="ignore"):  # small lists make solvers grumble
            if self.is_filmed:
                film, kept = shoot(pipeline, self.train_words, self.train_labels, self.test_words)
                probabilities = pipeline.predict_proba(self.test_words)
            elif reads_sequences(self.learner.model):
                pipeline.fit(self.train_words, self.train_labels)
                probabilities = pipeline.predict_proba(self.test_words)
            else:
                probabilities = self._from_counts(pipeline)
        ranking = np.argsort(-probabilities, axis=1, kind="stable")
        outcome = Outcome(
            self.key,
            predicted=pipeline.classes_[ranking[:, 0]],
            runner_up=pipeline.classes_[ranking[:, 1]],
            confidence=probabilities.max(axis=1).astype(np.float32),
            losses=tuple(getattr(pipeline["model"], "loss_curve_", ())),
            film=film,
        )
        return outcome, cloudpickle.dumps(kept) if self.keep_model else b""

    def _from_counts(self, pipeline: "Pipeline") -> np.ndarray:
        """What the pipeline's `fit` and `predict_proba` do, without cutting the words again."""
        encoder, counted = pipeline["encoding"], _counted(self)
        features = encoder.choose_features(counted, self.train)
        if self.keep_model:
            encoder.adopt(counted, self.train, features)
        training, test = (counted.matrix(rows, features) for rows in (self.train, self.test))
        del counted  # a large one is in no cache, and training needs the room
        return pipeline["model"].fit(training, self.train_labels).predict_proba(test)


@cached(
    LRUCache(32e6, lambda counted: counted.nbytes),
    key=lambda fit: (fit.learner.encoding, fit.words_key),
)
def _counted(fit: Fit) -> Counted:
    return Counted(fit.words.to_pylist(), ENCODINGS[fit.learner.encoding].make().cut)
