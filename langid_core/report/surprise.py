"""How surprised each language's Markov chain is at each character of a word."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from langid_core.features.pieces import WORD_END
from langid_core.models.chain import END, steps_of
from langid_core.models.softmax import softmax

if TYPE_CHECKING:
    from langid_core.models.markov import MarkovChains


@dataclass(frozen=True, eq=False)
class Surprise:
    word: str
    languages: tuple[str, ...]
    bits: np.ndarray  # (languages, characters and the end)
    expected: list[list[str]]  # in the same places, what the chain thought likeliest
    unseen: list[str]  # the characters that no training word has

    @property
    def characters(self) -> list[str]:
        return [*self.word, WORD_END]

    @property
    def totals(self) -> np.ndarray:
        return self.bits.sum(axis=1)

    @property
    def probabilities(self) -> np.ndarray:
        return softmax(-np.log(2) * self.totals[None])[0]

    @property
    def language(self) -> str:
        """The least surprised one."""
        return self.languages[self.totals.argmin()]


def surprise_at(word: str, model: "MarkovChains", languages: tuple[str, ...]) -> Surprise:
    steps, _ = steps_of([word], model.order)
    followers = model.followers_
    alternatives = np.repeat(steps, len(followers), axis=0)
    alternatives[:, -1] = np.tile(followers, len(steps))
    bits = model.surprise(alternatives).reshape(len(languages), len(steps), len(followers))
    likeliest = followers[bits.argmin(axis=2)].tolist()
    expected = [[WORD_END if code == END else chr(code) for code in row] for row in likeliest]
    unseen = [character for character in dict.fromkeys(word) if ord(character) not in followers]
    return Surprise(word, languages, model.surprise(steps), expected, unseen)
