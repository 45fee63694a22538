"""The classifiers. An entry in MODELS shows up in every page and command."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np

from langid_core.errors import LabError
from langid_core.features import ENCODINGS
from langid_core.models.knobs import Knobs


@runtime_checkable
class Classifier(Protocol):
    """What scikit-learn calls a classifier. X is (words, features); y holds the languages."""

    def fit(self, X: np.ndarray, y: np.ndarray, /) -> object: ...

    def predict(self, X: np.ndarray, /) -> np.ndarray: ...


@dataclass(frozen=True)
class Model:
    label: str
    explanation: str
    # From (seed, knobs), a classifier that takes sparse input and has predict_proba.
    make: Callable[[int, Knobs], Classifier]
    learned: tuple[str, ...] = ()  # its attributes that a model file keeps; none: it is not saved
    knobs: tuple[str, ...] = ()  # those that it heeds
    reads_sequences: bool = False  # it takes words as rows of symbols, in place of sparse input


# scikit-learn and Numba are slow to import, so only making a model does it.
def _logistic(seed: int, knobs: Knobs) -> Classifier:
    from langid_core.models.linear import L1Logistic

    return L1Logistic(random_state=seed)


def _mlp(seed: int, knobs: Knobs) -> Classifier:
    from langid_core.models.mlp import MLP

    return MLP(
        hidden_units=knobs.units,
        dropout=knobs.dropout,
        epochs=knobs.epochs,
        learning_rate=knobs.learning_rate,
        random_state=seed,
    )


def _naive_bayes(seed: int, knobs: Knobs) -> Classifier:
    from sklearn.naive_bayes import MultinomialNB

    return MultinomialNB()


def _svm(seed: int, knobs: Knobs) -> Classifier:
    from langid_core.models.linear import LinearSVM

    return LinearSVM(random_state=seed)


def _markov(seed: int, knobs: Knobs) -> Classifier:
    from langid_core.models.markov import MarkovChains

    return MarkovChains(order=knobs.order)


MODELS = {
    "logistic": Model(
        "Logistic regression",
        "gives each feature a weight for each language and adds them up. Its L1 penalty sets "
        "unhelpful weights to zero.",
        _logistic,
        learned=("coef_", "intercept_"),
    ),
    "mlp": Model(
        "MLP",
        "a multilayer perceptron: a small neural network with two hidden layers, which "
        "can learn combinations of features.",
        _mlp,
        learned=("layers_",),
        knobs=("units", "epochs", "dropout", "learning_rate"),
    ),
    "naive-bayes": Model(
        "Naive Bayes",
        "counts how often each feature occurs in each language, and multiplies those chances.",
        _naive_bayes,
        learned=("feature_log_prob_", "class_log_prior_"),
    ),
    "svm": Model(
        "Linear SVM",
        "a support vector machine: it draws the widest boundary that it can between languages.",
        _svm,
        learned=("coef_", "intercept_"),
    ),
    "markov": Model(
        "Markov chain",
        "learns for each language which character follows the few before it, and picks the "
        "language that a word surprises least. Its order is how many characters it looks back.",
        _markov,
        learned=("chains_",),
        knobs=("order",),
        reads_sequences=True,
    ),
}


def model_label(name: str) -> str:
    return MODELS[name].label if name in MODELS else name


def heeded_by(models: Iterable[object]) -> set[str]:
    """The knobs that any of these models listens to."""
    return {knob for model in models if isinstance(model, str) for knob in MODELS[model].knobs}


def reads_sequences(model: object) -> bool:
    return isinstance(model, str) and MODELS[model].reads_sequences


def notes_on_chain(models: Iterable[object], encodings: Sequence[str]) -> list[str]:
    """What a Markov chain makes of each encoding, since it uses none as the other models do."""
    entries = [ENCODINGS[name] for name in encodings] if any(map(reads_sequences, models)) else []
    return [f"Under “{entry.label}”, the Markov chain {entry.for_a_chain}." for entry in entries]


def check_model(model: object) -> None:
    """Raise a LabError unless `model` is a name in MODELS or a classifier."""
    if isinstance(model, str):
        if model not in MODELS:
            raise LabError(f"There is no model {model!r}. Choose from {', '.join(MODELS)}.")
        return
    if isinstance(model, type):
        raise LabError(f"Give a classifier, not its class: write {model.__name__}().")
    name = type(model).__name__
    if not isinstance(model, Classifier):
        raise LabError(f"A model is a name or a classifier with fit and predict, not {name}.")

    from sklearn.base import BaseEstimator
    from sklearn.utils import get_tags

    kind = get_tags(model).estimator_type if isinstance(model, BaseEstimator) else None
    if kind not in ("classifier", None):
        raise LabError(f"{name} is not a classifier: scikit-learn lists it as {kind!r}.")
