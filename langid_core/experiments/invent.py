"""A Markov chain writes words of its own. Do they get more convincing as it looks further back?"""

from collections.abc import Iterator, Sequence
from itertools import filterfalse, islice

import numpy as np

from langid_core.corpora import Corpus, Source, open_corpus
from langid_core.corpora.builtin import BuiltinCorpus
from langid_core.corpora.commonest import Commonest
from langid_core.evaluation.progress import steps
from langid_core.evaluation.runner import run
from langid_core.evaluation.scores import Scored, Scores
from langid_core.evaluation.statistics import rate_by_unit
from langid_core.evaluation.trials import Trial
from langid_core.experiments.conditions import usable_notations
from langid_core.experiments.real_words import RealWords
from langid_core.experiments.request import checked
from langid_core.languages import name_of, names_of
from langid_core.models.knobs import HIGHEST, LOWEST
from langid_core.models.learner import Learner
from langid_core.models.trained import TrainedModel
from langid_core.models.walks import walks
from langid_core.offensive import offence_test, offensive_words
from langid_core.report.invented import Batch, Invented
from langid_core.report.published import PAPER_LANGUAGES
from langid_core.sampling.drawing import draw, random_generator
from langid_core.sampling.folds import with_holdout
from langid_core.sampling.sample import Sample
from langid_core.wording import count, listed

ORDERS = range(LOWEST.order, HIGHEST.order + 1)
TRIES = 2000  # for each language and order
USUAL_LENGTHS = (0.15, 0.85)  # as quantiles of the language's words


@checked
def invent(
    *,
    corpus: Source = "builtin",
    languages: Sequence[str] = PAPER_LANGUAGES,
    notation: str = "spelling",
    words: int = 5000,
    samples: int = 3,
    seed: int = 0,
    transcriber: str | None = None,
) -> Invented:
    """Can a model invent words that look like a language?

    A Markov chain of each order from 1 to 5 is measured on a fifth of the words, after learning
    the rest. Then it learns them all, and invents `samples` words for each language.

    >>> result = invent(languages=["de", "fi"], words=500, samples=2)
    >>> list(result.table), len(result.table)
    (['language', 'order', 'invented_word'], 20)
    >>> result.surprise("Schule").language
    'de'
    """
    corpus = open_corpus(corpus, transcriber)
    usable_notations(corpus, languages, [notation], ["positional"])
    # A chain that has never met "the" or "und" is a poor picture of its language.
    source = Commonest(corpus, words) if isinstance(corpus, BuiltinCorpus) else corpus
    sample = with_holdout(draw(source, languages, words, seed, [notation], uses=2 * len(ORDERS)))
    [(train, test)], everything = sample.splits, np.arange(len(sample.table))

    # A trial needs a test word. What the chains that learn everything say about it is not used.
    splits, data = [(train, test), (everything, everything[:1])], sample.table[notation]
    held_out, bits, models = [], {}, {}
    # Order by order, since large chains would push each other out of the cache of models.
    for order in steps("Training the chains", ORDERS):
        learner = Learner("markov", "positional", order=order)
        measured, whole = run(
            [Trial({"order": order}, learner, data, sample.labels, *rows, True) for rows in splits]
        )
        held_out.append(measured)
        bits[order] = _bits(measured)
        models[order] = TrainedModel(whole.model(), learner, notation, sample.languages)

    batches: list[Batch] = []
    lists = {}
    for language in steps("Inventing words", sample.languages):
        real_words = RealWords(corpus, language, notation)
        batches += _batches(models, sample, language, real_words, samples, seed)
        lists[language] = real_words.listed
    notes = _notes(corpus, sample.languages, batches, samples)
    return Invented(sample.noting(*notes), notation, models, Scores(held_out), bits, batches, lists)


def _bits(scored: Scored) -> np.ndarray:
    """How much each test word surprises its own language's chain."""
    words, labels = (
        scored.trial.forms.iloc[scored.trial.test],
        scored.trial.labels[scored.trial.test],
    )
    own = scored.model()["model"].word_surprise(words)[np.arange(len(words)), labels]
    return rate_by_unit(own, words.str.len().to_numpy() + 1)


def _batches(
    models: dict[int, TrainedModel],
    sample: Sample,
    language: str,
    real_words: RealWords,
    samples: int,
    seed: int,
) -> Iterator[Batch]:
    """One language's invented words at each order."""
    label, rng = sample.languages.index(language), random_generator(seed, language)
    lengths = sample.table.loc[sample.labels == label, real_words.notation].str.len()
    shortest, longest = lengths.quantile(USUAL_LENGTHS).round().astype(int)
    is_offensive = offence_test(real_words.code, real_words.notation)
    for order, model in models.items():
        chain = model.pipeline["model"].chains_[label]
        tries = [word for word in walks(chain, TRIES, longest, rng) if len(word) >= shortest]
        new = real_words.removed_from(tries)
        words = list(islice(filterfalse(is_offensive, dict.fromkeys(new)), samples))
        yield Batch(language, order, words, tries=len(tries), real=len(tries) - len(new))


def _notes(
    corpus: Corpus, languages: Sequence[str], batches: list[Batch], samples: int
) -> Iterator[str]:
    if isinstance(corpus, BuiltinCorpus):
        yield "The chains learn each list's first words: the commonest, where that is known."
    yield (
        "The words are invented, at lengths usual for the language. Tries that are on its word "
        "list or on glin-profanity's lists of offensive words are thrown away, but one may still "
        "happen to exist, or to offend."
    )
    if unlisted := [code for code in languages if not offensive_words(corpus.iso_code(code))]:
        yield (
            f"There is no list of offensive words for {names_of(unlisted)}: "
            "only other languages' lists apply."
        )
    too_few: dict[str, list[str]] = {}
    for batch in batches:
        if len(batch.words) < samples:
            too_few.setdefault(batch.language, []).append(str(batch.order))
    if too_few:
        places = "; ".join(f"{name_of(code)} at order {listed(too_few[code])}" for code in too_few)
        yield (
            f"{TRIES:,} tries did not give {count(samples, 'new word')} for {places}. "
            "With few words to learn from, a chain can do little but copy them."
        )
