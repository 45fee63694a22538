"""What does the paper's protocol add to its accuracies? Each of its liberties, on its own."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from langid_core.corpora import Source, open_corpus
from langid_core.evaluation.runner import run_in_rounds
from langid_core.evaluation.trials import Trial, cross_validation
from langid_core.experiments.conditions import check_general
from langid_core.experiments.request import checked
from langid_core.models import notes_on_chain
from langid_core.models.learner import Learner
from langid_core.notation import NOTATIONS
from langid_core.report.published import PAPER_LANGUAGES
from langid_core.report.why.protocols import VARIANTS, Protocols
from langid_core.sampling.drawing import draw
from langid_core.sampling.folds import in_folds
from langid_core.sampling.usable import available, usable_rows


@checked
def protocols(
    *,
    corpus: Source = "builtin",
    languages: Sequence[str] = PAPER_LANGUAGES,
    notations: Sequence[str] = tuple(NOTATIONS),
    model: str = "logistic",
    encoding: str = "positional",
    words: int = 5000,
    folds: int = 5,
    seed: int = 0,
    transcriber: str | None = None,
) -> Protocols:
    """What does the paper's protocol add? Every variant is tested on the same words.

    >>> protocols(languages=["de", "nl"], notations=["spelling"], words=400).headline.answer
    "The paper's protocol lifts accuracy, through capitals."
    """
    check_general(encoding)
    corpus = open_corpus(corpus, transcriber)
    notations, notes = available(corpus, languages, notations)
    notes += notes_on_chain([model], [encoding])
    uses = len(VARIANTS) * len(notations) * (folds - 1)
    drawn = draw(corpus, languages, words, seed, notations, fewest=folds, uses=uses).noting(*notes)
    list_sizes = [len(usable_rows(corpus, language, notations)) for language in drawn.languages]
    learner, conditions = Learner(model, encoding, seed), []
    for variant in VARIANTS:
        sample = in_folds(drawn, folds, variant).as_written(variant.as_written)
        for notation in notations:
            if variant.as_written and notation not in variant.as_written:
                continue
            tags = {"protocol": variant.label, "notation": notation}
            trials = cross_validation(sample, sample.table[notation], learner, {**tags})
            if variant.repeats:
                trials = [with_replacement(trial, list_sizes) for trial in trials]
            conditions.append(trials)
    return run_in_rounds(zip(*conditions, strict=True), lambda scores: Protocols(drawn, scores))


def with_replacement(trial: Trial, list_sizes: Sequence[int]) -> Trial:
    """The same test words, with as many training words drawn with replacement from each list.

    A draw that lands on a test word leaks it, which is the effect to be measured. Any other
    draw is stood in for by one of the trial's training words, the same one each time.
    """
    rng, train = np.random.default_rng([trial.learner.seed, int(trial.tags["fold"])]), []
    for label, size in enumerate(list_sizes):
        own_test, own_train = (
            rows[trial.labels[rows] == label] for rows in (trial.test, trial.train)
        )
        draws = rng.integers(size, size=len(own_train))
        leaks = draws < len(own_test)
        _, stand_ins = np.unique(draws[~leaks], return_inverse=True)
        train += [own_test[draws[leaks]], own_train[stand_ins]]
    return replace(trial, train=np.concatenate(train))
