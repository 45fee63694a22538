"""IPA, and the steps that strip a source's writing habits from it."""

import re
import unicodedata

import regex

TIE = "\N{COMBINING DOUBLE INVERTED BREVE}"
BETWEEN_WORDS = "\ud800"  # half a character, which no text in a table can hold

_LOOK_ALIKES = {
    "g": "ɡ",
    ":": "ː",
    "'": "ˈ",
    "’": "ʼ",
    "ˁ": "ˤ",
    "ǝ": "ə",
    "ә": "ə",
    "ε": "ɛ",
    "γ": "ɣ",
    "φ": "ɸ",
    "ɩ": "ɪ",
    "ɷ": "ʊ",
    "ł": "ɫ",
    "ʦ": f"t{TIE}s",
    "ʣ": f"d{TIE}z",
    "ʧ": f"t{TIE}ʃ",
    "ʤ": f"d{TIE}ʒ",
    "ʨ": f"t{TIE}ɕ",
    "ʥ": f"d{TIE}ʑ",
    "\N{COMBINING DOUBLE BREVE BELOW}": TIE,
    "\N{ZERO WIDTH JOINER}": TIE,
}
_LOOK_ALIKE = re.compile(f"[{''.join(_LOOK_ALIKES)}]")
# Stress, the boundaries of syllables, morphemes, clitics and words, and brackets: none is a sound.
_STRESS_AND_BREAKS = re.compile(r"[ˈˌ.·‧,‿⁀|‖#_+=◦\-‐‑–—<>⟨⟩()/\[\]\s]+")
# Modifier letters include ː and ʰ; modifier symbols and raised digits write tones.
_DIACRITIC = r"[\p{M}\p{Lm}\p{Sk}\p{No}↓↑↗↘]"
_DIACRITICS = regex.compile(f"{_DIACRITIC}+")
_SEGMENT = regex.compile(f".(?:{TIE}.|{_DIACRITIC})*")


def _decompose(ipa: str) -> str:
    # ç is an IPA letter in its own right, not c with a diacritic.
    decomposed = unicodedata.normalize("NFD", ipa)
    return decomposed.replace("c\N{COMBINING CEDILLA}", "ç")


def unify(ipa: str) -> str:
    """Write every symbol one way, with each diacritic as a character of its own."""
    return _decompose(_LOOK_ALIKE.sub(lambda found: _LOOK_ALIKES[found[0]], _decompose(ipa)))


def normalise(ipa: str) -> str:
    """Unify, then drop stress and boundary marks, which only some sources write."""
    return _decompose(_STRESS_AND_BREAKS.sub("", unify(ipa)))


def normalise_all(texts: list[str]) -> list[str]:
    """The same for many at once, which is several times quicker."""
    return normalise(BETWEEN_WORDS.join(texts)).split(BETWEEN_WORDS)[: len(texts)]


def drop_diacritics(ipa: str) -> str:
    """Keep the base letters of normalised IPA: no length, tone, ties or other diacritics."""
    return _DIACRITICS.sub("", ipa)


def segments(ipa: str) -> list[str]:
    """Normalised IPA sound by sound: each letter with its diacritics, tied letters together."""
    return _SEGMENT.findall(ipa)
