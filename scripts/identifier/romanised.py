"""The common words of eight languages as people without their keyboard type them."""

import itertools

import regex
import wordfreq

from langid_core.notation import spelling
from langid_core.offensive import offensive_words
from langid_core.offensive_stems import has_offensive_stem
from scripts.identifier import romanised_alphabets as alphabets
from scripts.identifier import romanised_east_asian as east_asian
from scripts.identifier.romanised_everyday import EVERYDAY, EVERYDAY_SPELLINGS

MOST_WORDS = 25_000
EVERYDAY_SHARE = 3e-5  # assumed for an everyday form that wordfreq splits or seldom meets
TYPED_APART = 0.3  # the part of Chinese that is typed syllable by syllable
# A form is taken for a loan from English if English uses it this much, and this part as often.
ENGLISH_SHARE, ENGLISH_PART, SHORTEST_LOAN = 3e-6, 0.1, 4

# Each language's letters, and what gives a word's Latin forms with the part that each one takes.
_ROMANISERS = {
    "ar": (r"[ء-ي]+", alphabets.arabic),
    "el": (r"\p{Greek}+", alphabets.greek),
    "hi": (r"[\p{Devanagari}--\p{N}]+", alphabets.hindi),
    "ja": (r"[\p{Han}\p{Hiragana}\p{Katakana}ー]+", east_asian.japanese),
    "ko": (r"[가-힣]+", east_asian.korean),
    "ru": (r"[а-яё]+", alphabets.russian),
    "uk": (r"[а-щьюяєіїґ']+", alphabets.ukrainian),
    "zh": (r"\p{Han}+", east_asian.chinese),
}
LANGUAGES = tuple(_ROMANISERS)
_LATIN_WORD = regex.compile(r"\p{Latin}{2,}")


def words(language: str) -> dict[str, tuple[str, float]]:
    """Each Latin form, with the commonest word that it stands for and its share of running text."""
    shares: dict[str, float] = {}
    stands_for: dict[str, tuple[float, str]] = {}
    offensive = offensive_words(language)
    for word, share in _own_words(language).items():
        if word not in offensive and not has_offensive_stem(word, language):
            for form, part in forms(word, language).items():
                shares[form] = shares.get(form, 0) + part * share
                stands_for[form] = max(stands_for.get(form, (0, "")), (part * share, word))
    unwanted = offensive | offensive_words("en")
    return {
        form: (stands_for[form][1], share)
        for form, share in sorted(shares.items(), key=lambda item: -item[1])
        if form not in unwanted and not _is_english(form, share)
    }


def forms(word: str, language: str) -> dict[str, float]:
    """The ways to type one word, each with its part of the word's use."""
    if usual := EVERYDAY_SPELLINGS.get(language, {}).get(word):
        return dict.fromkeys(usual, 1 / len(usual))
    _, romanise = _ROMANISERS[language]
    parts = {spelling.normalise(form): part for form, part in romanise(word).items()}
    return {form: part for form, part in parts.items() if _LATIN_WORD.fullmatch(form)}


def _own_words(language: str) -> dict[str, float]:
    letters, _ = _ROMANISERS[language]
    shape = regex.compile(letters, regex.VERSION1)
    counted = wordfreq.get_frequency_dict(language)
    common = itertools.islice(filter(shape.fullmatch, counted), MOST_WORDS)
    # wordfreq folds the Greek final sigma.
    shares = {regex.sub("σ$", "ς", word): counted[word] for word in common}
    if language == "ja":
        shares = east_asian.with_japanese_endings(shares)
    if language == "ko":
        shares = east_asian.with_korean_endings(shares)
    if language == "zh":
        shares = _also_typed_apart(shares)
    for word in [*EVERYDAY.get(language, []), *EVERYDAY_SPELLINGS.get(language, {})]:
        shares[word] = max(shares.get(word, 0), EVERYDAY_SHARE)
    return shares


def _also_typed_apart(shares: dict[str, float]) -> dict[str, float]:
    typed = {word: (1 - TYPED_APART) * share for word, share in shares.items()}
    for word, share in shares.items():
        for character in word:
            typed[character] = typed.get(character, 0) + TYPED_APART * share
    return typed


def _is_english(form: str, share: float) -> bool:
    """Russian "internet" says nothing about Russian, but "samurai" is a Japanese word."""
    in_english = wordfreq.get_frequency_dict("en").get(form, 0)
    return len(form) >= SHORTEST_LOAN and in_english > max(ENGLISH_SHARE, ENGLISH_PART * share)
