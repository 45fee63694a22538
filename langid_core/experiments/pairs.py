"""IJpma et al.'s Experiment 3: are languages that share more characters harder to tell apart?"""

from collections.abc import Sequence
from itertools import combinations

from langid_core.corpora import Source, open_corpus
from langid_core.evaluation.runner import run_in_rounds
from langid_core.evaluation.trials import Trial
from langid_core.experiments.conditions import notes_on_vectors, usable_notations
from langid_core.experiments.request import checked
from langid_core.models import notes_on_chain
from langid_core.models.learner import Learner
from langid_core.notation import NOTATIONS
from langid_core.notation.alphabets import Alphabet
from langid_core.report.pairs import Pairs
from langid_core.report.published import PAPER_LANGUAGES
from langid_core.sampling.drawing import draw
from langid_core.sampling.folds import with_holdout

EPOCHS = 3
SMALL_SET = ("de", "el", "en", "fi", "ru", "uk")
FULL_SET = (
    *PAPER_LANGUAGES,
    *("cs", "es", "hu", "it", "nl", "pl", "pt", "ro", "sv", "tr"),
    *("bg", "mk", "ru", "uk", "el", "hy", "ka", "fa", "hi", "ml"),
)


@checked
def pairs(
    *,
    corpus: Source = "builtin",
    languages: Sequence[str] = FULL_SET,
    notations: Sequence[str] = tuple(NOTATIONS),
    model: str = "mlp",
    encoding: str = "positional",
    words: int = 4000,
    seed: int = 0,
    transcriber: str | None = None,
) -> Pairs:
    """Do shared characters make a pair of languages harder to tell apart?

    >>> table = pairs(languages=["de", "ru"], notations=["spelling"], words=200).table
    >>> table.loc[0, ["common_characters", "accuracy"]].astype(float).tolist()
    [0.0, 1.0]
    """
    corpus = open_corpus(corpus, transcriber)
    notations, notes = usable_notations(corpus, languages, notations, [encoding])
    uses = (len(languages) - 1) * len(notations)
    sample = with_holdout(draw(corpus, languages, words, seed, notations, uses=uses))
    sample = sample.noting(
        *notes, *notes_on_vectors(sample, [encoding]), *notes_on_chain([model], [encoding])
    )
    alphabets = {
        (str(language), notation): Alphabet("".join(rows[notation].tolist()))
        for language, rows in sample.table.groupby("language")
        for notation in NOTATIONS
    }

    [(train, test)] = sample.splits
    learner, rounds = Learner(model, encoding, seed, EPOCHS), []
    for (i, a), (j, b) in combinations(enumerate(sample.languages), 2):
        in_pair = (sample.labels == i) | (sample.labels == j)
        split = train[in_pair[train]], test[in_pair[test]]
        pair = {"language_a": a, "language_b": b}
        rounds.append(
            [
                Trial(
                    {**pair, "notation": name}, learner, sample.table[name], sample.labels, *split
                )
                for name in notations
            ]
        )
    return run_in_rounds(rounds, lambda scores: Pairs(sample, scores, alphabets))
