"""Decide which words of a sample are tested, and when."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from langid_core.errors import LabError
from langid_core.languages import name_of, names_of
from langid_core.sampling.protocols import CLEAN, Protocol
from langid_core.sampling.sample import TRAINING_ONLY, Sample, identities
from langid_core.wording import count

HOLDOUT_FOLDS = 5


def in_folds(sample: Sample, folds: int, protocol: Protocol = CLEAN) -> Sample:
    """Every word is tested once, and each fold has as many words of each language.

    Under the clean protocol equal forms share a fold, whatever their languages, so that a model
    is never tested on a homophone or a borrowed copy of a training word.
    """
    group = _groups(sample.table, identities(sample.table) if protocol.kept_together else ())
    return replace(sample, table=sample.table.assign(fold=_deal(sample, folds, group)))


def with_holdout(sample: Sample, protocol: Protocol = CLEAN) -> Sample:
    """A fifth of the words is tested."""
    table = in_folds(sample, HOLDOUT_FOLDS, protocol).table
    return replace(sample, table=table.assign(fold=np.where(table["fold"], TRAINING_ONLY, 0)))


def tested_on(sample: Sample, other: Sample) -> Sample:
    """All of `sample` is for training. The words of `other` that it lacks are tested."""
    seen = np.zeros(len(other.table), dtype=bool)
    for known, forms in zip(identities(sample.table), identities(other.table), strict=True):
        seen |= forms.isin(set(known) - {""}).to_numpy()
    test = other.table[~seen].assign(fold=0)
    if untested := sorted(set(sample.languages) - set(test["language"])):
        raise LabError(
            f"Every test word of {names_of(untested)} is unusable, or also a training word."
        )
    table = pd.concat([sample.table.assign(fold=TRAINING_ONLY), test], ignore_index=True)
    return replace(sample, table=table).noting(
        f"Tested once, with no folds or hold-out, on {count(len(test), 'word')} of the test corpus."
        + (
            f" Left out, as a training word is spelled or sounds alike: {seen.sum():,}."
            if seen.any()
            else ""
        ),
        *(f"Test corpus: {note}" for note in other.notes),
    )


def _deal(sample: Sample, folds: int, group: np.ndarray) -> np.ndarray:
    labels = sample.labels
    alone = np.bincount(group)[group] == 1
    fold = np.empty(len(labels), dtype=np.int8)
    sizes = np.zeros((len(sample.languages), folds), dtype=int)

    grouped = np.flatnonzero(~alone)
    members = pd.Series(grouped).groupby(group[grouped]).indices.values()
    for rows in sorted((grouped[member] for member in members), key=len, reverse=True):
        fold[rows] = emptiest = sizes[labels[rows]].sum(axis=0).argmin()
        np.add.at(sizes[:, emptiest], labels[rows], 1)

    for label, language in enumerate(sample.languages):
        rows = np.flatnonzero(alone & (labels == label))
        # Each row goes to the fold that is smallest by then.
        size_on_joining = sizes[label] + np.arange(len(rows))[:, None]
        fold[rows] = np.argsort(size_on_joining, axis=None, kind="stable")[: len(rows)] % folds
        if len(np.unique(fold[labels == label])) < 2:
            raise _too_alike(name_of(language), folds)
    if len(np.unique(fold)) < folds:
        raise _too_alike("The sample", folds)
    return fold


def _too_alike(subject: str, folds: int) -> LabError:
    return LabError(f"{subject} needs at least {folds} words that differ in spelling and sound.")


def _groups(table: pd.DataFrame, columns: Sequence[pd.Series]) -> np.ndarray:
    """A number for each row, the same for rows that a chain of equal forms links."""
    rows = np.arange(len(table))
    links = coo_array((len(rows), len(rows)))
    for forms in columns:
        numbers, _ = forms.factorize()
        first = np.unique(numbers, return_index=True)[1][numbers]
        links += coo_array(((forms != "").to_numpy(), (rows, first)), links.shape)
    return connected_components(links, directed=False)[1]
