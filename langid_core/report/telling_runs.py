"""The runs of letters that tell a linear model most about each language.

A model spreads what it learns about "sch" over s, c, h, sc, ch and sch, so a run's `lead` adds up
all the weights inside it, for its language less those for the best rival. Runs are ranked by

    lead × share of the language's words that have it × share of its words that are the language's

and one that mostly repeats a better one is skipped.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from langid_core.evaluation.scores import Scored
from langid_core.features import pieces
from langid_core.features.pieces import WORD_END, WORD_START
from langid_core.models.votes import votes_of

if TYPE_CHECKING:
    from langid_core.features.encoders import NGrams

RUNS_SHOWN = 8
EXAMPLES_SHOWN = 2
_RUNS_TRIED = 300
WORDS_COUNTED = 4000  # of each language; more would barely move a share
_OWN_LETTER = 0.9  # of the words with a letter, the share that makes it one language's own
_EXAMPLE_LENGTH = 7  # a longer word is harder to take in
_TAKEN = "\0"


class Run(NamedTuple):
    language: str
    piece: str  # as the model has it, with ⟨ and ⟩ for the word's edges
    lead: float
    share: float  # of the language's words that have it
    elsewhere: float  # the same, over the other languages
    examples: tuple[str, ...]


def written(piece: str) -> str:
    """As a dictionary writes the start and the end of a word.

    >>> [written(piece) for piece in ("⟨ge", "ung⟩", "sch", "⟨ab⟩", "⟩")]
    ['ge-', '-ung', 'sch', '“ab”', 'end']
    """
    starts, ends = piece.startswith(WORD_START), piece.endswith(WORD_END)
    letters = piece.strip(WORD_START + WORD_END)
    if not letters:
        return "start" if starts else "end"
    if unicodedata.category(letters[0]).startswith("M"):
        letters = "◌" + letters
    return f"“{letters}”" if starts and ends else "-" * ends + letters + "-" * starts


def edged(word: str) -> str:
    return WORD_START + word + WORD_END


def parts(word: str, piece: str) -> tuple[str, str, str]:
    """What stands before the run, the run, and what stands after it."""
    before, run, after = (part.strip(edged("")) for part in edged(word).partition(piece))
    return before, run, after


def telling_runs(scored: Scored, languages: Sequence[str]) -> list[Run]:
    """From a linear model on n-grams and its training words; each language's best first."""
    pipeline, trial = scored.model(), scored.trial
    encoder, labels = pipeline["encoding"], trial.labels[trial.train]
    words = [
        trial.forms.iloc[trial.train[labels == label][:WORDS_COUNTED]].tolist()
        for label in range(len(languages))
    ]
    counts, (weights, _) = list(map(encoder.transform, words)), votes_of(pipeline)
    shares = np.column_stack([(own > 0).mean(axis=0) for own in counts])
    scores = _scores_of_runs(encoder, weights)
    best, second = np.sort(scores, axis=1)[:, :-3:-1].T

    runs = []
    for label, language in enumerate(languages):
        share, lead = shares[:, label], np.where(scores[:, label] == best, best - second, 0)
        elsewhere = (shares.sum(axis=1) - share) / (len(languages) - 1)
        purity = share / np.maximum(shares.sum(axis=1), 1e-9)
        is_pattern = (share > elsewhere) & (share * len(words[label]) > 1.5)  # not just one word
        worth = lead * share * purity * is_pattern
        ranked = [i for i in np.argsort(-worth, kind="stable")[:_RUNS_TRIED] if worth[i] > 0]
        column_of = {encoder.names_[i]: i for i in ranked}
        candidates = _letters_or_runs({piece: purity[i] for piece, i in column_of.items()})
        typical_first = [words[label][i] for i in np.argsort(-counts[label] @ weights[:, label])]
        for piece in _distinct(candidates, words[label]):
            i, examples = column_of[piece], _examples(piece, typical_first)
            runs.append(Run(language, piece, lead[i], share[i], elsewhere[i], examples))
    return runs


def _scores_of_runs(encoder: "NGrams", weights: np.ndarray) -> np.ndarray:
    """(features, languages): the weights of each n-gram and of all the shorter ones inside it."""
    inside = pieces.ngrams(encoder.names_, encoder.longest)
    counts = inside.count(encoder.keys_.get_indexer(inside.keys), len(encoder.keys_))
    # Every word has both edges, so alone they say nothing about a run.
    is_edge = np.isin(encoder.names_, [WORD_START, WORD_END])
    return counts @ (weights * ~is_edge[:, None])


def _letters_or_runs(purity: dict[str, float]) -> list[str]:
    """A letter of the language's own stands for all its runs: é, and not dé, ré and té.
    Any other counts only in a run, and a to z are nobody's own."""
    letters = {piece for piece in purity if len(piece) == 1} - set(ascii_lowercase)
    own = {letter for letter in letters if purity[letter] >= _OWN_LETTER}
    # A mark such as ː belongs to the sound before it, so no run starts with one.
    runs = {piece for piece in purity if len(piece) > 1 and unicodedata.category(piece[0]) != "Lm"}
    return [piece for piece in purity if piece in own or (piece in runs and own.isdisjoint(piece))]


def _distinct(ranked: list[str], words: list[str]) -> Iterator[str]:
    """Skips a run that holds a better one, lies inside one, or mostly overlaps better ones."""
    text = untaken = "".join(map(edged, words))
    chosen: list[str] = []
    for piece in ranked:
        is_nested = any(piece in better or better in piece for better in chosen)
        if is_nested or 2 * untaken.count(piece) <= text.count(piece):
            continue
        chosen.append(piece)
        untaken = untaken.replace(piece, _TAKEN)
        yield piece
        if len(chosen) == RUNS_SHOWN:
            return


def _examples(piece: str, words: list[str]) -> tuple[str, ...]:
    having = [word for word in words if piece in edged(word)]
    having.sort(key=lambda word: abs(len(word) - _EXAMPLE_LENGTH))
    return tuple(having[:EXAMPLES_SHOWN])
