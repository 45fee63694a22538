"""Which symbols give each language away?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy.sparse import csc_array, csr_array

from langid_core.corpora import Source, open_corpus
from langid_core.evaluation.progress import steps
from langid_core.evaluation.runner import run, run_in_rounds
from langid_core.evaluation.scores import Scored
from langid_core.evaluation.statistics import gap
from langid_core.evaluation.trials import Trial, cross_validation
from langid_core.experiments.request import checked
from langid_core.models import MODELS, reads_sequences
from langid_core.models.learner import Learner
from langid_core.models.votes import linear_for
from langid_core.notation import NOTATIONS
from langid_core.report.published import PAPER_LANGUAGES
from langid_core.report.telling_runs import telling_runs
from langid_core.report.why.giveaways import Giveaway, Giveaways
from langid_core.sampling.drawing import draw
from langid_core.sampling.folds import with_holdout
from langid_core.sampling.usable import available

SHUFFLES = 3
SYMBOLS_TRIED = 100  # the commonest; a rarer one is in too few words to matter
SYMBOLS_SHOWN = 5
WORDS_FOR_RUNS = 40_000


@checked
def giveaways(
    *,
    corpus: Source = "builtin",
    languages: Sequence[str] = PAPER_LANGUAGES,
    notations: Sequence[str] = tuple(NOTATIONS),
    model: str = "logistic",
    words: int = 5000,
    seed: int = 0,
    transcriber: str | None = None,
) -> Giveaways:
    """Which symbols give a language away?

    The result's `runs` has, for each notation, the telling runs that `inside` finds.

    >>> table = giveaways(languages=["en", "pl"], notations=["spelling"], words=500).table
    >>> "z" in table.query("language == 'pl'")["symbol"].tolist()
    True
    """
    corpus = open_corpus(corpus, transcriber)
    notations, notes = available(corpus, languages, notations)
    if reads_sequences(model):
        model = "naive-bayes"
        notes.append(
            "Symbols are shuffled without order. A Markov chain then only counts characters, "
            "as naive Bayes does, so the giveaways are those of naive Bayes."
        )
    sample = with_holdout(draw(corpus, languages, words, seed, notations)).noting(*notes)

    def trials(model: str, encoding: str) -> list[Trial]:
        learner = Learner(model, encoding, seed)
        return [
            trial
            for name in notations
            for trial in cross_validation(
                sample, sample.table[name], learner, {"model": model, "notation": name}, 1
            )
        ]

    # Without order a symbol is one feature, which can be shuffled.
    found = [
        giveaway
        for scored in steps("Shuffling symbols", list(run(trials(model, "counts"))))
        for giveaway in permutation_importance(scored, sample.languages, seed)
    ]
    # A symbol that several languages have gives one away in a run, as h does in "sch".
    runs = {
        str(scored.trial.tags["notation"]): telling_runs(scored, sample.languages)
        for scored in run([_cut_short(trial) for trial in trials(linear_for(model), "ngrams")])
    }
    # With order, every model is trained, to explain single words.
    rounds = [trials(name, "positional") for name in MODELS]
    return run_in_rounds(rounds, lambda scores: Giveaways(sample, scores, found, runs))


def _cut_short(trial: Trial) -> Trial:
    """N-grams are slow to train, and the commonest runs show in far fewer words."""
    return replace(trial, train=trial.train[:: 1 + len(trial.train) // WORDS_FOR_RUNS])


def shuffled(X: csc_array, column: int, rng: np.random.Generator) -> csr_array:
    """X with one column's values moved to random rows."""
    X, entries = X.copy(), slice(*X.indptr[column : column + 2])
    X.indices[entries] = rng.permutation(X.shape[0])[X.indices[entries]]
    return X.tocsr()


def permutation_importance(
    scored: Scored, languages: Sequence[str], seed: int
) -> Iterator[Giveaway]:
    """Shuffle one symbol's counts among the held-out words, and see whose words go wrong."""
    pipeline, trial, rng = scored.model(), scored.trial, np.random.default_rng(seed)
    words, truth = trial.forms.iloc[trial.test], trial.labels[trial.test]
    X = pipeline["encoding"].transform(words).tocsc()
    symbols = pipeline["encoding"].get_feature_names_out()[:SYMBOLS_TRIED]
    has_symbol = X[:, : len(symbols)].toarray() > 0
    lost = np.zeros(has_symbol.shape)  # (words, symbols)
    for column in np.repeat(range(len(symbols)), SHUFFLES):
        still_right = pipeline["model"].predict(shuffled(X, column, rng)) == truth
        lost[:, column] += (scored.correct.astype(int) - still_right) / SHUFFLES

    for label, language in enumerate(languages):
        own = truth == label
        # Shuffling also hurts a language that lacks the symbol; that is not its giveaway.
        is_typical = has_symbol[own].mean(axis=0) > has_symbol[~own].mean(axis=0)
        importance = lost[own].mean(axis=0) * is_typical
        for column in np.argsort(-importance, kind="stable")[:SYMBOLS_SHOWN]:
            if importance[column] > 1e-9:
                rows = np.flatnonzero(own & has_symbol[:, column])
                worst = rows[np.argsort(-lost[rows, column], kind="stable")[:3]]
                loss = gap(lost[own, column], 0, picked_from=len(symbols) * len(languages))
                notation, examples = str(trial.tags["notation"]), ", ".join(words.iloc[worst])
                yield Giveaway(language, notation, symbols[column], loss, examples)
