"""The three kinds of word list that the spelling model learns from."""

import gzip
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import msgpack
import regex
import wordfreq
from wordfreq.util import data_path

from langid_core.notation import spelling
from scripts.dictionaries import dictionary
from scripts.identifier import packages
from scripts.identifier.languages import SCRIPTS, SERBO_CROATIAN, TESSERACT_NAMES

_WORDFREQ_CODES = dict.fromkeys(SERBO_CROATIAN, "sh") | {"tl": "fil"}

_SERBIAN_LETTERS = dict(
    zip(
        ["lj", "nj", "dž", *"abcčćdđefghijklmnoprsštuvzž"],
        "љњџабцчћдђефгхијклмнопрсштувзж",
        strict=True,
    )
)
_SERBIAN_LETTER = regex.compile("|".join(_SERBIAN_LETTERS))


def normalised(words: Iterable[str], language: str) -> list[str]:
    """Each word as the identifier will see it; "" if it is no word in the language's script."""
    letter = "".join(rf"\p{{Script_Extensions={script}}}" for script in SCRIPTS[language])
    shape = regex.compile(rf"(?V1)[[[{letter}]&&\p{{L}}]\p{{M}}'\-·\u200c\u200d]{{1,40}}")
    forms = (
        spelling.normalise(word.lstrip("0123456789"), language) if word[-1:] > "9" else ""
        for word in words
    )
    if language == "sr":  # the sources write Serbo-Croatian in Latin letters
        forms = (_SERBIAN_LETTER.sub(lambda m: _SERBIAN_LETTERS[m[0]], form) for form in forms)
    return [form if shape.fullmatch(form) else "" for form in forms]


def counted_words(language: str) -> dict[str, float]:
    """wordfreq's words, each with its share of running text."""
    code = _WORDFREQ_CODES.get(language, language)
    path = wordfreq.available_languages().get(code)
    shares: dict[str, float] = {}
    for centibels, words in enumerate(wordfreq.read_cBpack(path) if path else []):
        # Digits would be trimmed away, and "3rd" would count as "rd".
        for word in normalised((word for word in words if word[0] > "9"), language):
            shares.setdefault(word, wordfreq.cB_to_freq(-centibels))
    shares.pop("", None)
    return shares


def dictionary_words(language: str, cache: Path) -> dict[str, str]:
    """The dictionary's inflected forms and lemmas, each with its lemma."""
    lemma_of = dict(dictionary(language, cache).items())
    lemma_of = {lemma: lemma for lemma in lemma_of.values()} | lemma_of
    form_of = dict(zip(lemma_of, normalised(lemma_of, language), strict=True))
    return {form: form_of[lemma_of[word]] or form for word, form in form_of.items() if form}


def web_words(language: str, cache: Path) -> dict[str, int]:
    """The word list inside Tesseract's model for the language, from Debian's package.

    It has common words in several cases. Each sets a bit: 1 for word, 2 for Word, 4 for WORD.
    """
    if language not in TESSERACT_NAMES:
        return {}
    folder = packages.debian(f"tesseract-ocr-{TESSERACT_NAMES[language]}", cache)
    packages.run(folder, "combine_tessdata", "-u", next(folder.rglob("*.traineddata")), "part.")
    packages.run(folder, "dawg2wordlist", "part.lstm-unicharset", "part.lstm-word-dawg", "words")
    words = (folder / "words").read_text("utf-8", errors="replace").split()  # Khmer has faults
    cases: dict[str, int] = {}
    for word, form in zip(words, normalised(words, language), strict=True):
        cases[form] = cases.get(form, 0) | (4 if word.isupper() else 2 if word[0].isupper() else 1)
    cases.pop("", None)
    return cases


def traditional_characters() -> dict[str, list[str]]:
    """What each simplified character stands for. wordfreq lists only simplified Chinese."""
    with gzip.open(data_path("_chinese_mapping.msgpack.gz")) as file:
        simplified_of = msgpack.load(file, strict_map_key=False)
    traditional = defaultdict(list)
    for code, simplified in simplified_of.items():
        if 0x4E00 <= code <= 0x9FFF:  # the later Unicode blocks hold rare variants
            traditional[simplified].append(chr(code))
    return traditional
