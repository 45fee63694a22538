"""Train one model on all the words, to keep."""

import math
from collections.abc import Sequence

import numpy as np

from langid_core.corpora import Source, open_corpus
from langid_core.evaluation.runner import run
from langid_core.evaluation.trials import Trial
from langid_core.experiments.conditions import notes_on_knobs, notes_on_vectors, usable_notations
from langid_core.experiments.request import checked
from langid_core.models import notes_on_chain
from langid_core.models.knobs import USUAL
from langid_core.models.learner import Learner
from langid_core.models.trained import TrainedModel
from langid_core.report.published import PAPER_LANGUAGES
from langid_core.sampling.drawing import draw


@checked
def train(
    *,
    corpus: Source = "builtin",
    languages: Sequence[str] = PAPER_LANGUAGES,
    notation: str = "spelling",
    model: str = "logistic",
    encoding: str = "ngrams",
    words: int = 5000,
    units: int = USUAL.units,
    epochs: int = USUAL.epochs,
    dropout: float = USUAL.dropout,
    learning_rate: float = USUAL.learning_rate,
    order: int = USUAL.order,
    seed: int = 0,
    transcriber: str | None = None,
) -> TrainedModel:
    """Train a model to keep: it has `identify(word)` and `save(path)`.

    >>> model = train(languages=["de", "fi"], words=300)
    >>> model.identify("Schule").language, model.identify("HYVÄÄ!").language
    ('de', 'fi')
    """
    corpus = open_corpus(corpus, transcriber)
    usable_notations(corpus, languages, [notation], [encoding])
    learner = Learner(model, encoding, seed, epochs, units, dropout, learning_rate, order)
    uses = math.ceil(learner.effort)
    sample = draw(corpus, languages, words, seed, [notation], fewest=1, uses=uses)
    rows = np.arange(len(sample.table))
    # A trial needs a test word. What the model says about it is not used.
    trial = Trial({}, learner, sample.table[notation], sample.labels, rows, rows[:1], True)
    [scored] = run([trial])
    notes = (
        *sample.notes,
        *notes_on_vectors(sample, [encoding]),
        *notes_on_chain([model], [encoding]),
        *notes_on_knobs([model], learner.knobs),
    )
    return TrainedModel(
        scored.model(), learner, notation, sample.languages, source=corpus.title, notes=notes
    )
