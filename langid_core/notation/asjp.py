"""ASJPcode (Brown, Holman, Wichmann and Velupillai 2008), derived from IPA.

Length, tone, stress and other diacritics have no place among its 41 symbols and go by design.
Any other symbol that the table lacks is left out too, and `unknown_symbols` counts and names it.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from langid_core.notation import ipa

VOWELS = {
    "i": "iɪyʏ",
    "e": "eø",
    "E": "ɛæœɶ",
    "3": "əɨʉɘɵɜɞɚɝᵻᵿɿʅ",
    "a": "aɐ",
    "u": "uɯʊ",
    "o": "oɔɤʌɑɒ",
}
CONSONANTS = {
    "p": "pɸ",
    "b": "bβʙɓ",
    "m": "mɱ",
    "f": "f",
    "v": "vʋⱱ",
    "8": "θð",
    "4": "",  # the dental nasal, see _DENTAL_NASAL
    "t": "tʈ",
    "d": "dɖɗᶑ",
    "s": "s",
    "z": "z",
    "c": "",  # c, C and j are affricates, see _AFFRICATES
    "n": "nɳ",
    "S": "ʃʂɕçɧ",
    "Z": "ʒʐʑʝ",
    "C": "",
    "j": "",
    "T": "cɟʄȶȡ",
    "5": "ɲȵ",
    "k": "k",
    "g": "ɡɠ",
    "x": "xɣ",
    "N": "ŋɴ",
    "q": "q",
    "G": "ɢʛ",
    "X": "χʁħʕʜʢ",
    "7": "ʔʡ",
    "h": "hɦ",
    "l": "lɫ",
    "L": "ʎɭʟɬɮɺȴ",
    "w": "wʍɰ",
    "y": "jɥ",
    "r": "rɾɹɻɽʀ",
    "!": "ʘǀǃǂǁ",
}
SYMBOLS = "".join(VOWELS | CONSONANTS)

_DENTAL_NASAL = "n\N{COMBINING BRIDGE BELOW}"
_AFFRICATES = {
    **dict.fromkeys(["ts", "dz"], "c"),
    **dict.fromkeys(["tʃ", "tʂ", "tɕ", "ʈʂ"], "C"),
    **dict.fromkeys(["dʒ", "dʐ", "dʑ", "ɖʐ"], "j"),
    **dict.fromkeys(["cç", "ɟʝ"], "T"),
}
_CODES = {sound: code for code, sounds in (VOWELS | CONSONANTS).items() for sound in sounds}
_PAIRS = _AFFRICATES | {_DENTAL_NASAL: "4"}
_NOT_IN_THE_TABLE = re.compile(f"[^{''.join(_CODES)}{ipa.BETWEEN_WORDS}]")
_PAIR_OR_UNKNOWN = re.compile(f"({'|'.join([*_PAIRS, _NOT_IN_THE_TABLE.pattern])})")
_LETTER_BY_LETTER = str.maketrans(_CODES)


def from_ipa(text: str) -> str:
    return "".join(from_normalised([ipa.normalise(text)]))


def from_normalised(words: list[str]) -> list[str]:
    # With the diacritics gone, an affricate reads the same whether or not it was tied.
    parts = ipa.BETWEEN_WORDS.join(words).split(_DENTAL_NASAL)
    pieces = _PAIR_OR_UNKNOWN.split(_DENTAL_NASAL.join(map(ipa.drop_diacritics, parts)))
    pieces[::2] = [letters.translate(_LETTER_BY_LETTER) for letters in pieces[::2]]
    pieces[1::2] = [_PAIRS.get(found, "") for found in pieces[1::2]]
    return "".join(pieces).split(ipa.BETWEEN_WORDS)[: len(words)]


def unknown_symbols(transcriptions: Iterable[str]) -> Counter[str]:
    """How often each symbol that `from_ipa` has to leave out occurs."""
    text = " ".join(transcriptions)
    # Usually there is none, which the distinct characters alone are enough to show.
    return Counter(_unknown_in(text) if _unknown_in(" ".join(set(text))) else "")


def _unknown_in(text: str) -> list[str]:
    return _NOT_IN_THE_TABLE.findall(ipa.drop_diacritics(ipa.normalise(text)))


def describe_unknown(unknown: Counter[str]) -> str:
    """Name each symbol with its count, as in "ж (CYRILLIC SMALL LETTER ZHE) ×2"."""
    return ", ".join(
        f"{symbol} ({unicodedata.name(symbol, f'U+{ord(symbol):04X}')}) ×{count}"
        for symbol, count in unknown.most_common()
    )
