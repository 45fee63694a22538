"""One fit: train a model on some words and test it on others. This is what a worker does."""

import hashlib
import warnings
from dataclasses import dataclass

import cloudpickle
import numpy as np

from langid_core.evaluation.film import Film, shoot
from langid_core.models.learner import Learner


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
    train_words: list[str]
    train_labels: np.ndarray
    test_words: list[str]
    keep_model: bool = False
    is_filmed: bool = False

    def key(self) -> str:
        """A hash of everything that the outcome depends on."""
        digest = hashlib.sha256(self.learner.fingerprint())
        digest.update("\0".join(self.train_words + self.test_words).encode(errors="surrogatepass"))
        digest.update(self.train_labels.tobytes() + bytes([self.is_filmed]))
        return digest.hexdigest()

    def run(self, key: str) -> tuple[Outcome, bytes]:
        """The outcome, and the pickled pipeline if it is to be kept; of a film, its stills."""
        pipeline = kept = self.learner.bare_pipeline()
        film = None
        with warnings.catch_warnings(action="ignore"):  # small lists make solvers grumble
            if self.is_filmed:
                film, kept = shoot(pipeline, self.train_words, self.train_labels, self.test_words)
            else:
                pipeline.fit(self.train_words, self.train_labels)
        probabilities = pipeline.predict_proba(self.test_words)
        ranking = np.argsort(-probabilities, axis=1, kind="stable")
        outcome = Outcome(
            key,
            predicted=pipeline.classes_[ranking[:, 0]],
            runner_up=pipeline.classes_[ranking[:, 1]],
            confidence=probabilities.max(axis=1).astype(np.float32),
            losses=tuple(getattr(pipeline["model"], "loss_curve_", ())),
            film=film,
        )
        return outcome, cloudpickle.dumps(kept) if self.keep_model else b""
