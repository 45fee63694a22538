"""What the spelling network learns from: real words, some of them typed carelessly."""

import random
import unicodedata

import pandas as pd
import regex

from scripts.identifier.languages import SCRIPTS

MOST_WORDS = 400_000
# Drawing in proportion to use would teach little but "the"; drawing evenly, mostly rare junk.
FLATTENING, COMMONEST = 0.4, 1e-4
WITHOUT_ACCENTS, WITH_FOREIGN_ACCENT, WITHOUT_DOTLESS_I = 0.03, 0.01, 0.15  # shares of examples
_ACCENTED = {"a": "áàâä", "c": "ç", "e": "éééèêë", "i": "íï", "n": "ñ", "o": "óôö", "u": "úü"}


def has_rivals(language: str) -> bool:
    """Whether another language uses one of its scripts. If not, the script alone decides."""
    return sum(not set(SCRIPTS[language]).isdisjoint(other) for other in SCRIPTS.values()) > 1


def as_network_sees_capitals(word: str) -> str:
    """Typed in capitals, Turkish ı comes back from lower-casing as i."""
    return word.replace("ı", "i")


def weighted_words(table: pd.DataFrame, language: str) -> dict[str, float]:
    table = table[~table["is_foreign"]].head(MOST_WORDS)
    weights = table["share"].clip(upper=COMMONEST) ** FLATTENING
    weights *= _part_in_training(table, language) / weights.sum()
    words = dict(zip(table["word"], weights, strict=True))
    if SCRIPTS[language] != ["Latin"]:
        return words

    chance = random.Random(language)
    for word, weight in list(words.items()):
        variants = [(as_network_sees_capitals(word), WITHOUT_DOTLESS_I)]
        if not word.isascii():
            variants.append((_without_accents(word), WITHOUT_ACCENTS))
        if chance.random() < 0.1:  # a tenth of the words, at ten times the weight
            variants.append((_with_foreign_accent(word, chance), 10 * WITH_FOREIGN_ACCENT))
        for variant, share in variants:
            if variant != word:
                words[variant] = words.get(variant, 0) + share * weight
    return words


def _part_in_training(table: pd.DataFrame, language: str) -> float:
    if not has_rivals(language):
        return 0.02
    # Otherwise the network learns short, noisy lists by heart, and Luxembourgish outbids German.
    return 1 if table["counted"].any() else 0.5


def _without_accents(word: str) -> str:
    return regex.sub(r"\p{M}", "", unicodedata.normalize("NFD", word))


def _with_foreign_accent(word: str, chance: random.Random) -> str:
    place = chance.randrange(len(word))
    return word[:place] + chance.choice(_ACCENTED.get(word[place], word[place])) + word[place + 1 :]
