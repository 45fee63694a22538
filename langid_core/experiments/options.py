"""Every setting, described once. Controls, links, commands and Python calls all read this."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from langid_core.errors import LabError
from langid_core.features import ENCODINGS
from langid_core.models import MODELS, check_model
from langid_core.models.knobs import HIGHEST, LOWEST
from langid_core.notation import NOTATIONS
from langid_core.notation.transcribers import TRANSCRIBERS
from langid_core.sampling.protocols import PROTOCOLS
from langid_core.sampling.short_lists import EXAMPLE_CHOICES

LONGEST_TEXT = 200


@dataclass(frozen=True)
class Option:
    label: str
    help: str

    def check(self, value: Any) -> Any:
        """The value in its own type, from that type or from text; else a LabError."""
        return value


@dataclass(frozen=True)
class Number(Option):
    lowest: int
    highest: int
    step: int = 1

    def check(self, value: Any) -> int:
        text = str(value).strip()
        if not (text.isdecimal() and len(text) < 20 and self.lowest <= int(text) <= self.highest):
            raise LabError(
                f"{self.label} must be a whole number from {self.lowest:,} to {self.highest:,}, "
                f"not {text[:40]!r}."
            )
        return int(text)


@dataclass(frozen=True)
class Decimal(Option):
    lowest: float
    highest: float
    stops: tuple[float, ...]  # that its slider offers

    def check(self, value: Any) -> float:
        text = str(value).strip()
        try:
            number = float(text.replace(",", "."))
        except ValueError:
            number = math.nan
        if not self.lowest <= number <= self.highest:
            raise LabError(
                f"{self.label} must be a number from {self.lowest:g} to {self.highest:g}, "
                f"not {text[:40]!r}."
            )
        return number


@dataclass(frozen=True)
class Text(Option):
    def check(self, value: Any) -> str:
        if not isinstance(value, str) or len(value) > LONGEST_TEXT:
            raise LabError(f"{self.label} must be text of at most {LONGEST_TEXT} characters.")
        return value


@dataclass(frozen=True)
class Switch(Option):
    def check(self, value: Any) -> bool:
        if str(value).lower() not in ("true", "false"):
            raise LabError(f"{self.label} must be true or false, not {str(value)[:40]!r}.")
        return str(value).lower() == "true"


@dataclass(frozen=True)
class Choice(Option):
    labels: Mapping[str, str]

    def check(self, value: Any) -> Any:
        if hasattr(value, "fit"):
            raise LabError("Your own classifier goes in `models` of compare or order.")
        name = str(value).strip().lower()
        if name not in self.labels:
            raise LabError(f"{self.label}: {name[:40]!r} is not one of {', '.join(self.labels)}.")
        return name


@dataclass(frozen=True)
class Choices(Choice):
    def check(self, value: Any) -> tuple[Any, ...]:
        chosen = {Choice.check(self, name) for name in _items(value)}
        if not chosen:
            raise LabError(f"{self.label}: choose at least one.")
        return tuple(name for name in self.labels if name in chosen)


@dataclass(frozen=True)
class Models(Choices):
    """Names, and from Python any scikit-learn classifiers too."""

    def check(self, value: Any) -> tuple[Any, ...]:
        items = [value] if hasattr(value, "fit") else _items(value)
        own = [item for item in items if not isinstance(item, str)]
        names = [item for item in items if isinstance(item, str)]
        for classifier in own:
            check_model(classifier)
        return (*(super().check(names) if names or not own else ()), *own)


def _items(value: object) -> list[object]:
    if isinstance(value, str):
        return [name for name in value.split(",") if name]
    return list(value) if isinstance(value, Iterable) else [value]


def _labels(registry: Mapping[str, Any]) -> dict[str, str]:
    return {name: entry.label for name, entry in registry.items()}


def _explained(registry: Mapping[str, Any]) -> str:
    return "\n\n".join(f"{entry.label}: {entry.explanation}" for entry in registry.values())


MOST_ROUNDS = 99
_EXAMPLES_HELP = "A characteristic word is full of sounds that are rare in the other languages."

OPTIONS: dict[str, Option] = {
    "notation": Choice("Notation", _explained(NOTATIONS), _labels(NOTATIONS)),
    "notations": Choices("Notations", _explained(NOTATIONS), _labels(NOTATIONS)),
    "model": Choice("Model", _explained(MODELS), _labels(MODELS)),
    "models": Models("Models", _explained(MODELS), _labels(MODELS)),
    "encoding": Choice("Encoding", _explained(ENCODINGS), _labels(ENCODINGS)),
    "encodings": Choices("Encodings", _explained(ENCODINGS), _labels(ENCODINGS)),
    "words": Number("Words per language", "A shorter list gives all it has.", 2, 100_000, 500),
    "units": Number(
        "Hidden units", "In each of the MLP's two hidden layers.", LOWEST.units, HIGHEST.units, 10
    ),
    "epochs": Number(
        "Epochs", "How often the MLP reads all its training words.", LOWEST.epochs, HIGHEST.epochs
    ),
    "dropout": Decimal(
        "Dropout",
        "The share of the MLP's first layer that is switched off for each training word.",
        LOWEST.dropout,
        HIGHEST.dropout,
        tuple(tenth / 10 for tenth in range(10)),
    ),
    "learning_rate": Decimal(
        "Learning rate",
        "How far the MLP moves its weights after each batch of words.",
        LOWEST.learning_rate,
        HIGHEST.learning_rate,
        (0.0001, 0.0003, 0.001, 0.003, 0.015, 0.03, 0.1, 0.3, 1.0),
    ),
    "order": Number(
        "Order of the chain",
        "How many characters the Markov chain looks back.",
        LOWEST.order,
        HIGHEST.order,
    ),
    "word": Text("Word", "A word of your own."),
    "samples": Number("Words to invent", "For each language and order.", 1, 50),
    "folds": Number("Folds", "The words are split into this many parts, each tested once.", 2, 20),
    "holdout": Switch("20% hold-out", "Test once, on a fifth of the words, in place of folds."),
    "protocol": Choice("Protocol", _explained(PROTOCOLS), _labels(PROTOCOLS)),
    "test_corpus": Option("Test corpus", "Test once, on other words from this corpus."),
    "runs": Number("Runs", "How many random splits into training and test words.", 1, 20_000, 100),
    "fraction": Number("Train on one word in", "2 trains on half of each list.", 2, 15),
    "sure": Number("Sure from (%)", "Below this probability a model answers “both”.", 50, 99, 5),
    "training": Choices("Training words", _EXAMPLES_HELP, EXAMPLE_CHOICES),
    "choice": Choice("Which examples", _EXAMPLES_HELP, EXAMPLE_CHOICES),
    "examples": Number("Examples per language", "The words to learn from.", 1, 30),
    "questions": Number("Questions", "The words to guess.", 1, 40),
    "round": Number("Round", "The same examples, with new questions.", 1, MOST_ROUNDS),
    "noise": Choice(
        "A misheard sound is",
        "Swapped: it becomes one of the three sounds most like it. Dropped: it is not heard.",
        {"swap": "Swapped", "drop": "Dropped", "both": "Either"},
    ),
    "seed": Number("Seed", "The same seed gives the same words and numbers.", 0, 999_999_999),
    "transcriber": Choice(
        "Transcriber", "The program that turns spelling into IPA.", _labels(TRANSCRIBERS)
    ),
}

_FOR_ANY = {name: encoding for name, encoding in ENCODINGS.items() if not encoding.only_for}
# For an experiment that puts several notations through one and the same encoding.
GENERAL_ENCODING = Choice("Encoding", _explained(_FOR_ANY), _labels(_FOR_ANY))


def as_text(value: object) -> str:
    """A value as a link or a command writes it, and as `check` reads it back."""
    if isinstance(value, tuple | list):
        return ",".join(value)
    return str(value).lower() if isinstance(value, bool) else str(value)
