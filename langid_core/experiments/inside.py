"""What has a model learned, and what does it do with a word?"""

import math
from collections.abc import Sequence
from dataclasses import replace

from langid_core.corpora import Source, open_corpus
from langid_core.evaluation.runner import run_in_rounds
from langid_core.evaluation.scores import Scores
from langid_core.evaluation.trials import cross_validation
from langid_core.experiments.conditions import (
    draw_and_split,
    notes_on_knobs,
    notes_on_vectors,
    usable_notations,
)
from langid_core.experiments.request import checked
from langid_core.models import notes_on_chain
from langid_core.models.knobs import USUAL
from langid_core.models.learner import Learner
from langid_core.models.votes import linear_for
from langid_core.report.inside import Inside
from langid_core.report.published import PAPER_LANGUAGES
from langid_core.report.telling_runs import telling_runs
from langid_core.sampling.folds import HOLDOUT_FOLDS

_FIRST_LOOK = 8  # in a large sample, one word in so many trains the models that are shown first
_LARGE = 40_000


@checked
def inside(
    *,
    corpus: Source = "builtin",
    languages: Sequence[str] = PAPER_LANGUAGES,
    notation: str = "spelling",
    model: str = "svm",
    encoding: str = "ngrams",
    words: int = 20_000,
    units: int = USUAL.units,
    epochs: int = USUAL.epochs,
    dropout: float = USUAL.dropout,
    learning_rate: float = USUAL.learning_rate,
    order: int = USUAL.order,
    word: str = "",
    seed: int = 0,
    transcriber: str | None = None,
) -> Inside:
    """What has a model learned?

    The table has each language's most telling runs of letters, and the figure is a map of weights.
    Only a linear model has such weights, so for any other they are those of a linear SVM.
    `trace(word)` follows a word through the chosen model.

    >>> result = inside(languages=["de", "en", "fr"], words=1000)
    >>> "sch" in result.table.query("language == 'de'")["run"].tolist()
    True
    >>> [feature.name for feature in result.trace("Ei").features]
    ['⟨', 'e', '⟨e', 'ei', '⟨ei', 'ei⟩', '⟨ei⟩', 'i', 'i⟩', '⟩']
    """
    corpus = open_corpus(corpus, transcriber)
    usable_notations(corpus, languages, [notation], [encoding])
    learner = Learner(model, encoding, seed, epochs, units, dropout, learning_rate, order)
    on_runs = replace(learner, model=linear_for(model), encoding="ngrams")
    on_positions = replace(on_runs, encoding="positional")
    learners = list(dict.fromkeys([learner, on_runs, on_positions]))
    sample = draw_and_split(
        corpus,
        languages,
        [notation],
        words=words,
        folds=HOLDOUT_FOLDS,
        holdout=True,
        protocol="clean",
        seed=seed,
        conditions=math.ceil(sum(each.effort for each in learners)),
    )
    sample = sample.noting(
        *notes_on_vectors(sample, [encoding]),
        *notes_on_knobs([model], learner.knobs),
        *notes_on_chain([model], [encoding]),
    )
    trials = [
        trial
        for each in learners
        for trial in cross_validation(sample, sample.table[notation], each, {}, models_kept=1)
    ]
    first_look = [
        replace(trial, train=trial.train[::_FIRST_LOOK], test=trial.test[::_FIRST_LOOK])
        for trial in trials
    ]

    def summarise(scores: Scores) -> Inside:
        latest = {scored.trial.learner: scored for scored in scores}
        runs = telling_runs(latest[on_runs], sample.languages)
        return Inside(sample, notation, latest[learner], latest[on_positions], runs, word)

    return run_in_rounds(
        [first_look, trials] if len(sample.table) > _LARGE else [trials], summarise
    )
