"""Watch one model learn the same words in each notation."""

import math
from collections.abc import Sequence
from dataclasses import replace

from langid_core.corpora import Source, open_corpus
from langid_core.errors import LabError
from langid_core.evaluation.runner import run
from langid_core.evaluation.scores import Scores
from langid_core.evaluation.trials import Tag, cross_validation
from langid_core.experiments.conditions import (
    draw_and_split,
    notes_on_knobs,
    notes_on_vectors,
    usable_notations,
)
from langid_core.experiments.request import checked, defaults
from langid_core.models.knobs import USUAL
from langid_core.models.learner import Learner
from langid_core.notation import NOTATIONS
from langid_core.report.learning import YARDSTICK, Learning
from langid_core.report.published import PAPER_LANGUAGES

MOST_LANGUAGES = 8  # corners that a person can still tell apart
# How each case differs from the study's settings.
CASES: dict[str, dict[str, object]] = {
    "The study's": {},
    "Underfit": {"units": 2},
    "Overfit": {"words": 300, "epochs": 60, "dropout": 0.0},
}


@checked
def learn(
    *,
    corpus: Source = "builtin",
    languages: Sequence[str] = PAPER_LANGUAGES,
    notations: Sequence[str] = tuple(NOTATIONS),
    model: str = "mlp",
    encoding: str = "positional",
    words: int = 5000,
    units: int = USUAL.units,
    epochs: int = USUAL.epochs,
    dropout: float = USUAL.dropout,
    learning_rate: float = USUAL.learning_rate,
    order: int = USUAL.order,
    seed: int = 0,
    transcriber: str | None = None,
) -> Learning:
    """How does a model learn, and does it underfit or overfit?

    It trains as in `compare` with `holdout`, and is asked about the held-out words all along.

    >>> result = learn(languages=["de", "en"], words=200, epochs=60, dropout=0)
    >>> result.diagnoses["spelling"]
    'overfits'
    >>> list(result.curves)
    ['notation', 'epochs', 'on_training_words', 'held_out']
    """
    if len(languages) > MOST_LANGUAGES:
        raise LabError(
            f"The word map has room for {MOST_LANGUAGES} languages, not {len(languages)}. "
            "Choose fewer."
        )
    corpus = open_corpus(corpus, transcriber)
    notations, notes = usable_notations(corpus, languages, notations, [encoding])
    learner = Learner(model, encoding, seed, epochs, units, dropout, learning_rate, order)
    sample = draw_and_split(
        corpus,
        languages,
        notations,
        words=words,
        folds=1,
        holdout=True,
        protocol="clean",
        seed=seed,
        conditions=math.ceil(learner.effort * len(notations)),
    )
    sample = sample.noting(
        *notes, *notes_on_vectors(sample, [encoding]), *notes_on_knobs([model], learner.knobs)
    )

    filmed, plain = [], []
    for notation in notations:
        tags: dict[str, Tag] = {"model": model, "encoding": encoding, "notation": notation}
        [trial] = cross_validation(sample, sample.table[notation], learner, tags)
        filmed.append(replace(trial, keep_model=True, is_filmed=True))
        plain.append(replace(trial, learner=Learner(YARDSTICK, encoding, seed)))
    scored = list(run([*filmed, *plain]))
    return Learning(sample, Scores(scored[: len(filmed)]), Scores(scored[len(filmed) :]))


def case(name: str) -> dict[str, object]:
    """All the settings that make one of CASES."""
    names = ("model", "encoding", "words", "units", "epochs", "dropout", "learning_rate")
    return {setting: defaults(learn)[setting] for setting in names} | CASES[name]
