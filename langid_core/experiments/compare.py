"""IJpma et al.'s Experiments 1 and 2: which notation wins, and how much does order matter?"""

import math
from collections.abc import Sequence
from itertools import product

from langid_core.corpora import Source, open_corpus
from langid_core.evaluation.runner import run_in_rounds
from langid_core.evaluation.trials import Trial, cross_validation
from langid_core.experiments.conditions import (
    draw_and_split,
    notes_on_knobs,
    notes_on_vectors,
    usable_notations,
)
from langid_core.experiments.request import checked
from langid_core.features import ENCODINGS
from langid_core.models import Classifier, notes_on_chain
from langid_core.models.knobs import USUAL, Knobs
from langid_core.models.learner import Learner
from langid_core.notation import NOTATIONS
from langid_core.report import published
from langid_core.report.comparison import Comparison
from langid_core.report.order import Order
from langid_core.report.published import PAPER_LANGUAGES
from langid_core.sampling.drawing import draw
from langid_core.sampling.folds import tested_on
from langid_core.sampling.protocols import PROTOCOLS
from langid_core.sampling.sample import Sample
from langid_core.sampling.usable import available

ORDER_ENCODINGS = ("positional", "counts")


@checked
def compare(
    *,
    corpus: Source = "builtin",
    languages: Sequence[str] = PAPER_LANGUAGES,
    notations: Sequence[str] = tuple(NOTATIONS),
    models: Sequence[str | Classifier] = ("logistic", "mlp"),
    encodings: Sequence[str] = ORDER_ENCODINGS,
    words: int = 5000,
    units: int = USUAL.units,
    epochs: int = USUAL.epochs,
    dropout: float = USUAL.dropout,
    learning_rate: float = USUAL.learning_rate,
    order: int = USUAL.order,
    folds: int = 10,
    holdout: bool = False,
    protocol: str = "clean",
    test_corpus: Source | None = None,
    seed: int = 0,
    transcriber: str | None = None,
) -> Comparison:
    """Which notation and model do best?

    Every model is trained with every encoding on every notation of the same `words` a language.
    `models` holds names or scikit-learn classifiers. With a `test_corpus`, they train on all the
    words drawn from `corpus`, and are tested once, on other words from that one. `units`, `epochs`,
    `dropout` and `learning_rate` are the MLP's, and `order` is the Markov chain's.

    >>> result = compare(languages=["de", "fr"], models=["svm"], words=300, folds=3)
    >>> result.headline.answer
    'Sound gives a word away more than spelling does.'
    >>> list(result.per_language)[3:]
    ['language', 'precision', 'recall', 'f1', 'words']
    """
    corpus = open_corpus(corpus, transcriber)
    notations, notes = usable_notations(corpus, languages, notations, encodings)
    knobs, rules = Knobs(epochs, units, dropout, learning_rate, order), PROTOCOLS[protocol]
    effort = sum(Learner(model, "counts", seed, *knobs).effort for model in models)
    conditions = math.ceil(effort * len(encodings) * len(notations))
    if test_corpus is None:
        sample = draw_and_split(
            corpus,
            languages,
            notations,
            words=words,
            folds=folds,
            holdout=holdout,
            protocol=protocol,
            seed=seed,
            conditions=conditions,
        )
    else:
        other = open_corpus(test_corpus, transcriber)
        notations, lacking = available(other, other.choose(languages), notations)
        training = draw(corpus, languages, words, seed, notations, rules, fewest=1, uses=conditions)
        # Another seed, since the two corpora may list the same words in the same order.
        test = draw(other, training.languages, words, seed + 1, notations, fewest=1)
        sample = tested_on(training, test).as_written(rules.as_written).noting(*lacking)
    sample = sample.noting(
        *notes,
        *notes_on_vectors(sample, encodings),
        *notes_on_knobs(models, knobs),
        *notes_on_chain(models, encodings),
    )

    is_the_papers_mlp = (
        Learner("mlp", "counts", 0, *knobs).heeded == Learner("mlp", "counts").heeded
    )
    caveat = published.caveat_on_ijpma(sample, corpus, protocol) if is_the_papers_mlp else ""
    first_fold, *other_folds = _fold_by_fold(sample, models, encodings, notations, seed, knobs)
    # In a full class, everybody gets one number before anybody gets a whole fold.
    return run_in_rounds(
        filter(None, [first_fold[:1], first_fold[1:], *other_folds]),
        lambda scores: Comparison(sample, scores, rules.as_written, corpus.title, caveat),
    )


@checked
def order(
    *,
    corpus: Source = "builtin",
    languages: Sequence[str] = PAPER_LANGUAGES,
    notations: Sequence[str] = tuple(NOTATIONS),
    models: Sequence[str | Classifier] = ("logistic", "mlp"),
    words: int = 5000,
    folds: int = 10,
    holdout: bool = False,
    protocol: str = "clean",
    seed: int = 0,
    transcriber: str | None = None,
) -> Order:
    """What is lost when a word's characters are shuffled?

    >>> list(order(languages=["de", "fr"], models=["svm"], words=300, folds=3).table)
    ['model', 'notation', 'with_order', 'without_order', 'drop', 'margin', 'order']
    """
    corpus = open_corpus(corpus, transcriber)
    notations, notes = available(corpus, languages, notations)
    sample = draw_and_split(
        corpus,
        languages,
        notations,
        words=words,
        folds=folds,
        holdout=holdout,
        protocol=protocol,
        seed=seed,
        conditions=2 * len(models) * len(notations),
    ).noting(*notes, *notes_on_chain(models, ORDER_ENCODINGS))
    rounds = _fold_by_fold(sample, models, ORDER_ENCODINGS, notations, seed)
    return run_in_rounds(rounds, lambda scores: Order(sample, scores))


def _fold_by_fold(
    sample: Sample,
    models: Sequence[str | Classifier],
    encodings: Sequence[str],
    notations: Sequence[str],
    seed: int,
    knobs: Knobs = USUAL,
) -> list[tuple[Trial, ...]]:
    """Every condition's first fold before any second one, so that all numbers appear early."""
    conditions = [
        cross_validation(
            sample,
            sample.table[notation],
            Learner(model, encoding, seed, *knobs),
            {"model": name, "encoding": encoding, "notation": notation},
            _models_to_keep(model, encoding, len(sample.splits)),
        )
        for (name, model), encoding, notation in product(_named(models), encodings, notations)
        if ENCODINGS[encoding].reads(notation)
    ]
    return list(zip(*conditions, strict=True))


def _models_to_keep(model: str | Classifier, encoding: str, folds: int) -> int:
    if model in ("logistic", "svm", "naive-bayes") and encoding in ORDER_ENCODINGS:
        return folds  # these are small, and `mistakes` explains every fold
    return int(isinstance(model, str))  # the first, for typed words; a forest could be huge


def _named(models: Sequence[str | Classifier]) -> list[tuple[str, str | Classifier]]:
    """A classifier goes by its class, and by a number too if that class comes again."""
    kinds = [model if isinstance(model, str) else type(model).__name__ for model in models]
    return [
        (kind if kinds.count(kind) == 1 else f"{kind} {kinds[: index + 1].count(kind)}", model)
        for index, (kind, model) in enumerate(zip(kinds, models, strict=True))
    ]
