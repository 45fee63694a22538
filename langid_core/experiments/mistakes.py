"""The cognate-error view for a compare run, whose words have no meanings to match them by."""

from collections.abc import Sequence

import pandas as pd

from langid_core.corpora import Source, open_corpus
from langid_core.evaluation.progress import Progress, report
from langid_core.evaluation.runner import run
from langid_core.evaluation.scores import Scores
from langid_core.evaluation.trials import cross_validation
from langid_core.experiments.conditions import draw_and_split, notes_on_vectors, usable_notations
from langid_core.experiments.counterparts import ALIKE, nearest_forms
from langid_core.experiments.request import checked
from langid_core.models import notes_on_chain, occlusion
from langid_core.models.learner import Learner
from langid_core.report import word_errors as groups
from langid_core.report.published import PAPER_LANGUAGES
from langid_core.report.word_errors import WordErrors
from langid_core.sampling.protocols import PROTOCOLS
from langid_core.sampling.sample import Sample
from langid_core.sampling.usable import available

_EXPLAINED_AT_A_TIME = 500


@checked
def mistakes(
    *,
    corpus: Source = "builtin",
    languages: Sequence[str] = PAPER_LANGUAGES,
    notation: str = "spelling",
    notations: Sequence[str] = ("spelling",),
    model: str = "logistic",
    encoding: str = "positional",
    words: int = 5000,
    folds: int = 10,
    holdout: bool = False,
    protocol: str = "clean",
    sure: int = 60,
    seed: int = 0,
    transcriber: str | None = None,
) -> WordErrors:
    """Do look-alikes cause the errors of a compare run?

    `notations` are those of that run, so that the same words are drawn.

    >>> mistakes(languages=["es", "pt"], words=200, folds=2).table["group"].tolist()
    ['identical', 'look-alike', 'unrelated']
    """
    corpus = open_corpus(corpus, transcriber)
    usable_notations(corpus, languages, [notation], [encoding])
    sample = draw_and_split(
        corpus,
        languages,
        [notation, *available(corpus, languages, [notation, *notations])[0]],
        words=words,
        folds=folds,
        holdout=holdout,
        protocol=protocol,
        seed=seed,
        conditions=2,
    )
    learner = Learner(model, encoding, seed)
    scores = run(cross_validation(sample, sample.table[notation], learner, {}, models_kept=folds))
    misled_by = misleading_characters(scores)

    # A word that the model got right is set against the language that came second.
    tested = scores.predictions(sample)
    wrong, unsure = tested["predicted"] != tested["language"], tested["confidence"] < sure / 100
    tally = tested[["language"]].assign(
        form=tested[notation],
        other_language=tested["predicted"].where(wrong, tested["runner_up"]),
        errors=wrong.astype(int),
    )
    as_written = notation in PROTOCOLS[protocol].as_written
    tally = tally.join(nearest_forms(tally, corpus, notation, as_written))
    tally = tally.assign(
        meaning="",
        group=groups.group_of(tally["form"], tally["counterpart"], tally["similarity"] >= ALIKE),
        expert_group="",
        misled_by=misled_by.reindex(tally.index, fill_value=""),
        tested=1,
        to_counterpart=wrong.astype(int),
        unsure=unsure.astype(int),
        unsure_errors=(unsure & wrong).astype(int),
    )

    # Under the hold-out, training words have no counterparts, so none can be dropped.
    unrelated = tally.index[tally["group"] == groups.UNRELATED].sort_values()
    rest, without = Sample(sample.table.loc[unrelated], sample.languages), {}
    if (
        not holdout
        and rest.table.groupby(["language", "fold"]).ngroups == len(rest.languages) * folds
    ):
        again = run(cross_validation(rest, rest.table[notation], learner, {}))
        without[groups.SHARED_FORMS] = len(rest.table), float(again.by_word().mean())
    notes = *notes_on_vectors(sample, [encoding]), *notes_on_chain([model], [encoding])
    return WordErrors(sample.noting(*notes), tally, without, notation)


def misleading_characters(scores: Scores) -> pd.Series:
    """For each mistaken row, the characters that pulled hardest towards the wrong language."""
    total = sum(int((~scored.correct).sum()) for scored in scores)
    misled_by: dict[int, str] = {}
    for scored in scores:
        trial, wrong = scored.trial, ~scored.correct
        if not wrong.any():
            continue
        model, rows, predicted = scored.model(), trial.test[wrong], scored.outcome.predicted[wrong]
        for start in range(0, len(rows), _EXPLAINED_AT_A_TIME):
            report(Progress("Explaining mistakes", len(misled_by), total))
            some = slice(start, start + _EXPLAINED_AT_A_TIME)
            forms = trial.forms.iloc[rows[some]].tolist()
            pulls = occlusion.evidence(model, forms, predicted[some], trial.labels[rows[some]])
            misled_by.update(zip(rows[some], map(groups.strongest, forms, pulls), strict=True))
    return pd.Series(misled_by, dtype="str")
