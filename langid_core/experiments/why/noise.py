"""A listener mishears. Do sounds as feature vectors stand up to that better than symbols?"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from langid_core.corpora import Source, open_corpus
from langid_core.evaluation.runner import run_in_rounds
from langid_core.evaluation.trials import Trial
from langid_core.experiments.conditions import notes_on_vectors
from langid_core.experiments.request import checked
from langid_core.features import articulation
from langid_core.models import notes_on_chain
from langid_core.models.learner import Learner
from langid_core.report.published import PAPER_LANGUAGES
from langid_core.report.why.noise import LEVELS, Noise
from langid_core.sampling.drawing import draw
from langid_core.sampling.folds import with_holdout

NEIGHBOURS = 3
_SHARE_DROPPED = {"swap": 0.0, "drop": 1.0, "both": 0.5}
_SOUNDS_TO_SWAP_IN = 500  # the commonest


@checked
def noise(
    *,
    corpus: Source = "builtin",
    languages: Sequence[str] = PAPER_LANGUAGES,
    model: str = "mlp",
    encodings: Sequence[str] = ("positional", "vectors"),
    words: int = 5000,
    noise: str = "swap",
    seed: int = 0,
    transcriber: str | None = None,
) -> Noise:
    """What if sounds are misheard?

    >>> noise(languages=["de", "fr"], words=200, noise="drop").table["noise"].unique().tolist()
    [0.0, 0.1, 0.2, 0.3, 0.4, 0.5]
    """
    sample = with_holdout(draw(open_corpus(corpus, transcriber), languages, words, seed, ["ipa"]))
    sample = sample.noting(
        *notes_on_vectors(sample, encodings), *notes_on_chain([model], encodings)
    )
    [(train, test)], clear = sample.splits, sample.table["ipa"]
    versions = misheard(clear.iloc[test].tolist(), noise, seed)
    # Models train on clear words; the test words follow those, once for each level.
    forms = pd.concat([clear, *map(pd.Series, versions)], ignore_index=True)
    labels = np.concatenate([sample.labels, np.tile(sample.labels[test], len(LEVELS))])
    noisy = np.arange(len(clear), len(forms))
    rounds = [
        [Trial({"encoding": name}, Learner(model, name, seed), forms, labels, train, noisy)]
        for name in encodings
    ]
    handy = np.argmin([abs(len(word) - 9) for word in versions[0]])
    example = [heard[handy] for heard in versions]
    return run_in_rounds(rounds, lambda scores: Noise(sample, scores, example))


def misheard(words: Sequence[str], kind: str, seed: int) -> list[list[str]]:
    """The words at each level of noise. A sound misheard at one level stays so at the next."""
    sounds, inventory, lengths = articulation.sounds_of(words)
    common = np.argsort(-np.bincount(sounds), kind="stable")[:_SOUNDS_TO_SWAP_IN]
    vectors = articulation.vectors(inventory).astype(float)
    distance = vectors @ (1 - vectors[common]).T + (1 - vectors) @ vectors[common].T
    distance[common, np.arange(len(common))] = np.inf
    neighbours = common[np.argsort(distance, axis=1, kind="stable")[:, :NEIGHBOURS]]

    rng = np.random.default_rng(seed)
    swapped = inventory[neighbours[sounds, rng.integers(neighbours.shape[1], size=len(sounds))]]
    mistaken = np.where(rng.random(len(sounds)) < _SHARE_DROPPED[kind], "", swapped)
    clarity, ends = rng.random(len(sounds)), np.cumsum(lengths)
    versions = [np.where(clarity < level, mistaken, inventory[sounds]).tolist() for level in LEVELS]
    spans = list(zip((ends - lengths).tolist(), ends.tolist(), strict=True))
    return [["".join(heard[start:end]) for start, end in spans] for heard in versions]
