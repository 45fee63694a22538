"""Each language's dictionary, from a source with no ban on commercial use.

data/dictionaries.md has the evidence for these choices.
"""

import lzma
import pickle
from collections.abc import Mapping
from pathlib import Path

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from scripts.identifier import packages
from scripts.identifier.languages import SERBO_CROATIAN

SIMPLEMMA, EARLIER_SIMPLEMMA, HUNSPELL = "simplemma 2.0.0", "simplemma 1.2.0", "Hunspell"
_LANGUAGES = {
    SIMPLEMMA: "bs ca cy da de eo es fa fi ga gd hr hy id is ka lb lt lv mk ml ms nb nl nn ro se "
    "sk sq sr sr-Latn sw tl",
    # 2.0.0 added words from non-commercial treebanks to these, and to its new Arabic and Hebrew.
    EARLIER_SIMPLEMMA: "bg cs el en et fr gl hi hu it la pl pt ru sv uk",
    # In any version, simplemma's Slovenian may be non-commercial and its Turkish has no licence.
    HUNSPELL: "sl tr",
}
SOURCE_OF = {code: source for source, codes in _LANGUAGES.items() for code in codes.split()}
_HUNSPELL_FILES = {"sl": ("sl_SI.dic", "iso8859-2"), "tr": ("tr_TR.dic", "utf-8")}


def download(cache: Path) -> None:
    """Fetch the packages, before several processes ask for them."""
    packages.pypi("simplemma", "1.2.0", cache)
    for language in _HUNSPELL_FILES:
        packages.debian(f"hunspell-{language}", cache)


def dictionary(language: str, cache: Path) -> Mapping[str, str]:
    """Word forms, each with its lemma. Empty for a language without a dictionary."""
    source = SOURCE_OF.get(language)
    if source == SIMPLEMMA:
        return installed_simplemma(language)
    if source == EARLIER_SIMPLEMMA:
        return _earlier_simplemma(language, cache)
    if source == HUNSPELL:
        return _hunspell(language, cache)
    return {}


def installed_simplemma(language: str) -> Mapping[str, str]:
    code = "hbs" if language in SERBO_CROATIAN else language
    return DefaultDictionaryFactory(cache_max_size=0).get_dictionary(code)


def _earlier_simplemma(language: str, cache: Path) -> dict[str, str]:
    folder = packages.pypi("simplemma", "1.2.0", cache) / "strategies/dictionaries/data"
    pairs = pickle.loads(lzma.decompress((folder / f"{language}.plzma").read_bytes()))
    return {form.decode(): lemma.decode() for form, lemma in pairs.items()}


def _hunspell(language: str, cache: Path) -> dict[str, str]:
    """Entries that take affixes, written "word/flags". Most of the others are inflected forms."""
    name, encoding = _HUNSPELL_FILES[language]
    file = packages.debian(f"hunspell-{language}", cache) / "usr/share/hunspell" / name
    entries = (line.partition("/") for line in file.read_text(encoding).splitlines())
    return {word: word for word, _, flags in entries if flags}
