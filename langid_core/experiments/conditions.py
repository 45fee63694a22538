"""What several experiments do before they train: settle the notations, and draw and split."""

from collections.abc import Iterable, Sequence

from langid_core.corpora.base import Corpus
from langid_core.errors import LabError
from langid_core.experiments.options import OPTIONS
from langid_core.features import ENCODINGS, articulation
from langid_core.models import heeded_by
from langid_core.models.knobs import USUAL, Knobs
from langid_core.notation import NOTATIONS, ipa
from langid_core.sampling.drawing import draw
from langid_core.sampling.folds import HOLDOUT_FOLDS, in_folds, with_holdout
from langid_core.sampling.protocols import PROTOCOLS
from langid_core.sampling.sample import Sample
from langid_core.sampling.usable import available
from langid_core.wording import listed


def usable_notations(
    corpus: Corpus, languages: Sequence[str], notations: Sequence[str], encodings: Sequence[str]
) -> tuple[list[str], list[str]]:
    """The notations that the corpus has and some encoding can read, and notes on the rest."""
    notations, notes = available(corpus, languages, notations)
    for encoding in map(ENCODINGS.__getitem__, encodings):
        if unread := [NOTATIONS[name].label for name in notations if not encoding.reads(name)]:
            needed = NOTATIONS[encoding.only_for].label
            notes.append(
                f"{encoding.label} need the notation {needed}, and cannot read {listed(unread)}."
            )
    readable = [name for name in notations if any(ENCODINGS[e].reads(name) for e in encodings)]
    if not readable:
        raise LabError(notes[-1])
    return readable, notes


def check_general(encoding: str) -> None:
    """For an experiment that puts several notations through one and the same encoding."""
    if (entry := ENCODINGS[encoding]).only_for:
        raise LabError(f"{entry.label} cannot read every notation, as this experiment needs.")


def draw_and_split(
    corpus: Corpus,
    languages: Sequence[str],
    notations: Sequence[str],
    *,
    words: int,
    folds: int,
    holdout: bool,
    protocol: str,
    seed: int,
    conditions: int,
) -> Sample:
    """The sample of a Compare run, on which so many conditions will be trained."""
    rules, uses = PROTOCOLS[protocol], conditions * (1 if holdout else folds - 1)
    sample = draw(
        corpus,
        languages,
        words,
        seed,
        notations,
        rules,
        fewest=HOLDOUT_FOLDS if holdout else folds,
        uses=uses,
    )
    sample = with_holdout(sample, rules) if holdout else in_folds(sample, folds, rules)
    return sample.as_written(rules.as_written)


def notes_on_knobs(models: Iterable[object], knobs: Knobs) -> list[str]:
    """The knobs that were turned to no effect."""
    turned = [name for name in knobs._fields if getattr(knobs, name) != getattr(USUAL, name)]
    idle = [OPTIONS[name].label.lower() for name in turned if name not in heeded_by(models)]
    return [f"Not used by the chosen models: {listed(idle)}."] if idle else []


def notes_on_vectors(sample: Sample, encodings: Sequence[str]) -> list[str]:
    """The sounds that have no vector of their own, where vectors are used."""
    if "vectors" not in encodings:
        return []
    unknown = articulation.unknown_sounds(map(ipa.normalise, sample.table["ipa"].tolist()))
    sounds = ", ".join(f"{sound} ×{count}" for sound, count in unknown.most_common())
    return [f"Sounds that PanPhon lacks, encoded as “unknown”: {sounds or 'none'}."]
