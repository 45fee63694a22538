"""The cognate-error view for a compare run, whose words have no meanings to match them by."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from langid_core.corpora import Corpus, Source, open_corpus
from langid_core.errors import LabError
from langid_core.evaluation.progress import Progress, report, steps
from langid_core.evaluation.runner import run
from langid_core.evaluation.scores import Scored
from langid_core.evaluation.trials import cross_validation
from langid_core.experiments.conditions import draw_and_split, notes_on_vectors, usable_notations
from langid_core.experiments.request import checked
from langid_core.models import notes_on_chain, occlusion
from langid_core.models.learner import Learner
from langid_core.report import word_errors as groups
from langid_core.report.published import PAPER_LANGUAGES
from langid_core.report.word_errors import WordErrors
from langid_core.sampling.protocols import PROTOCOLS
from langid_core.sampling.sample import Sample, as_sample_rows, written
from langid_core.sampling.usable import available, usable_rows

# Among thousands of words some always sound alike, so the test is stricter than for one meaning:
# at most one character in four may differ.
ALIKE = 0.75
MOST_COMPARISONS = 5_000_000_000
_COMPARISONS_AT_A_TIME = 10_000_000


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
    sizes = [len(corpus.words(language)) for language in languages]
    if (comparisons := min(words, max(sizes)) * sum(sizes)) > MOST_COMPARISONS:
        raise LabError(
            f"Finding nearest forms would take {comparisons:,} comparisons; the limit is "
            f"{MOST_COMPARISONS:,}. Choose fewer words."
        )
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
    misled_by = pd.concat(map(misleading_characters, steps("Explaining mistakes", list(scores))))

    # A word that the model got right is set against the language that came second.
    tested = scores.predictions(sample)
    wrong, unsure = tested["predicted"] != tested["language"], tested["confidence"] < sure / 100
    tally = tested[["language"]].assign(
        form=tested[notation], other_language=tested["predicted"].where(wrong, tested["runner_up"])
    )
    as_written = notation in PROTOCOLS[protocol].as_written
    tally = tally.join(nearest_forms(tally, corpus, notation, as_written))
    tally = tally.assign(
        meaning="",
        group=groups.group_of(tally["form"], tally["counterpart"], tally["similarity"] >= ALIKE),
        expert_group="",
        misled_by=misled_by.reindex(tally.index, fill_value=""),
        tested=1,
        errors=wrong.astype(int),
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


def nearest_forms(
    words: pd.DataFrame, corpus: Corpus, notation: str, as_written: bool
) -> pd.DataFrame:
    """Each word's nearest form in the whole list of its `other_language`."""
    parts: list[pd.DataFrame] = []
    for language, asking in words.groupby("other_language")["form"]:
        rows = as_sample_rows(usable_rows(corpus, language, [notation]), language)
        forms = written(rows, notation, as_written).tolist()
        step = max(1, _COMPARISONS_AT_A_TIME // len(forms))
        # Words of like length are compared fastest together.
        asking = asking.sort_values(key=lambda column: column.str.len())
        for start in range(0, len(asking), step):
            report(Progress("Finding nearest forms", sum(map(len, parts)), len(words)))
            part = asking.iloc[start : start + step]
            scores = cdist(
                part.tolist(), forms, scorer=Levenshtein.normalized_similarity, workers=2
            )
            best = scores.argmax(axis=1)
            columns = {
                "counterpart": [forms[i] for i in best],
                "similarity": scores[np.arange(len(best)), best],
            }
            parts.append(pd.DataFrame(columns, index=part.index))
    return pd.concat(parts)


def misleading_characters(scored: Scored) -> pd.Series:
    rows = scored.trial.test[~scored.correct]
    forms = scored.trial.forms.iloc[rows].tolist()
    if not forms:
        return pd.Series(dtype="str")
    predicted, truth = scored.outcome.predicted[~scored.correct], scored.trial.labels[rows]
    pulls = occlusion.evidence(scored.model(), forms, predicted, truth)
    return pd.Series(map(groups.strongest, forms, pulls), index=rows, dtype="str")
