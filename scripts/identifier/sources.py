"""The three packages that the spelling model's words come from."""

import gzip
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

import msgpack
import regex
import wordfreq
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES
from wordfreq.util import data_path

from langid_core.notation import spelling
from scripts.identifier.languages import SCRIPTS, TESSERACT_NAMES

_TESSERACT_VERSION = "1:4.1.0-2"
_WORDFREQ_CODES = {"hr": "sh", "sr": "sh", "tl": "fil"}
_SIMPLEMMA_CODES = {"hr": "hbs", "sr": "hbs"}

_SERBIAN_LETTERS = dict(
    zip(
        ["lj", "nj", "dž", *"abcčćdđefghijklmnoprsštuvzž"],
        "љњџабцчћдђефгхијклмнопрсштувзж",
        strict=True,
    )
)
_SERBIAN_LETTER = regex.compile("|".join(_SERBIAN_LETTERS))


def _normalised(words: Iterable[str], language: str) -> list[str]:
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
        for word in _normalised((word for word in words if word[0] > "9"), language):
            shares.setdefault(word, wordfreq.cB_to_freq(-centibels))
    shares.pop("", None)
    return shares


def dictionary_words(language: str) -> dict[str, str]:
    """simplemma's inflected forms and lemmas, each with its lemma."""
    code = _SIMPLEMMA_CODES.get(language, language)
    if code not in SUPPORTED_LANGUAGES:
        return {}
    lemma_of = dict(DefaultDictionaryFactory(cache_max_size=0).get_dictionary(code).items())
    lemma_of = {lemma: lemma for lemma in lemma_of.values()} | lemma_of
    form_of = dict(zip(lemma_of, _normalised(lemma_of, language), strict=True))
    return {form: form_of[lemma_of[word]] or form for word, form in form_of.items() if form}


def web_words(language: str) -> dict[str, int]:
    """The word list inside Tesseract's model for the language, from Debian's package.

    It has common words in several cases. Each sets a bit: 1 for word, 2 for Word, 4 for WORD.
    """
    if language not in TESSERACT_NAMES:
        return {}
    name = TESSERACT_NAMES[language]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)

        def run(*command: str | Path) -> None:
            subprocess.run(command, cwd=folder, check=True, capture_output=True)

        run("apt-get", "download", f"tesseract-ocr-{name}={_TESSERACT_VERSION}")
        run("dpkg-deb", "--extract", next(folder.glob("*.deb")), ".")
        run("combine_tessdata", "-u", next(folder.rglob("*.traineddata")), "part.")
        run("dawg2wordlist", "part.lstm-unicharset", "part.lstm-word-dawg", "words.txt")
        words = (folder / "words.txt").read_text(encoding="utf-8").split()
    cases: dict[str, int] = {}
    for word, form in zip(words, _normalised(words, language), strict=True):
        cases[form] = cases.get(form, 0) | (4 if word.isupper() else 2 if word[0].isupper() else 1)
    cases.pop("", None)
    return cases


def traditional_characters() -> dict[int, str]:
    """A str.translate table from simplified Chinese, the only kind that wordfreq lists."""
    with gzip.open(data_path("_chinese_mapping.msgpack.gz")) as file:
        simplified_of = msgpack.load(file, strict_map_key=False)
    # Where several characters simplify alike, the one from the oldest Unicode block is usual.
    by_rarity = sorted(simplified_of, key=lambda code: not 0x4E00 <= code <= 0x9FFF, reverse=True)
    return {ord(simplified_of[code]): chr(code) for code in by_rarity}
