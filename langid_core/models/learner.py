"""A model together with an encoding: all that is needed to learn from words."""

import hashlib
import pickle
from dataclasses import dataclass
from numbers import Integral
from typing import TYPE_CHECKING

from langid_core.errors import LabError
from langid_core.features import ENCODINGS
from langid_core.models import MODELS, Classifier, check_model, reads_sequences
from langid_core.models.knobs import USUAL, Knobs

if TYPE_CHECKING:
    from sklearn.pipeline import Pipeline


@dataclass(frozen=True)
class Learner:
    """`model` is a name in MODELS or any scikit-learn classifier; `encoding` one in ENCODINGS.

    >>> pipeline = Learner("naive-bayes", "ngrams").pipeline()
    >>> pipeline = pipeline.fit(["haus", "maus", "talo", "hiiri"], ["de", "de", "fi", "fi"])
    >>> pipeline.predict(["laus", "VALO"]).tolist()
    ['de', 'fi']
    """

    model: str | Classifier
    encoding: str
    seed: int = 0
    epochs: int = USUAL.epochs
    units: int = USUAL.units
    dropout: float = USUAL.dropout
    learning_rate: float = USUAL.learning_rate
    order: int = USUAL.order

    def __post_init__(self) -> None:
        check_model(self.model)
        if not isinstance(self.encoding, str) or self.encoding not in ENCODINGS:
            choices = ", ".join(ENCODINGS)
            raise LabError(f"There is no encoding {self.encoding!r}. Choose from {choices}.")
        if not isinstance(self.seed, Integral) or not 0 <= int(self.seed) < 2**32:
            raise LabError(f"seed must be a whole number from 0 to {2**32 - 1}, not {self.seed!r}.")
        self.knobs.check()

    @property
    def knobs(self) -> Knobs:
        return Knobs(self.epochs, self.units, self.dropout, self.learning_rate, self.order)

    @property
    def heeded(self) -> dict[str, float]:
        """The knobs that this model listens to."""
        names = MODELS[self.model].knobs if isinstance(self.model, str) else ()
        return {name: getattr(self, name) for name in names}

    @property
    def effort(self) -> float:
        """Roughly how many usual fits one of these costs."""
        knobs = USUAL._asdict() | self.heeded
        width = max(1, knobs["units"] / USUAL.units)
        return max(1, knobs["epochs"] / USUAL.epochs * width**1.5)

    def pipeline(self) -> "Pipeline":
        """An untrained pipeline from words to languages, which reads later words in the form
        that its training words had: after lower-case words, "Schule" is "schule"."""
        from sklearn.pipeline import Pipeline

        from langid_core.features.normal_form import NormalForm

        return Pipeline([("normal_form", NormalForm()), *self.bare_pipeline().steps])

    def bare_pipeline(self) -> "Pipeline":
        """Only the steps "encoding" and "model", for words that are in their final form."""
        from sklearn.pipeline import Pipeline

        from langid_core.models.own import OwnClassifier

        encoding = ENCODINGS[self.encoding]
        encoder = encoding.make_sequence() if reads_sequences(self.model) else encoding.make()
        if isinstance(self.model, str):
            knobs = self.knobs if encoding.keeps_order else self.knobs._replace(order=0)
            model = MODELS[self.model].make(self.seed, knobs)
        else:
            model = OwnClassifier(self._untrained_copy(), random_state=self.seed)
        return Pipeline([("encoding", encoder), ("model", model)])

    def fingerprint(self) -> bytes:
        """A key for caches. It changes with a classifier's parameters, and with its class."""
        import cloudpickle

        model = self.model
        try:
            own = b"" if isinstance(model, str) else cloudpickle.dumps(self._untrained_copy())
        except (TypeError, pickle.PicklingError) as error:
            name = type(model).__name__
            raise LabError(f"{name} cannot be sent to a training process: {error}.") from error
        name = model if isinstance(model, str) else ""
        settings = f"{name} {self.encoding} {self.seed} {self.heeded} "
        return hashlib.sha256(settings.encode() + own).digest()

    def _untrained_copy(self) -> Classifier:
        from sklearn.base import clone

        try:
            return clone(self.model, safe=False)
        except (AttributeError, RuntimeError, TypeError) as error:
            raise LabError(f"{type(self.model).__name__} cannot be copied: {error}.") from error
