"""Rebuild data/corpus on Debian 12: python -m scripts.build_corpus CACHE_FOLDER"""

import argparse
import hashlib
import unicodedata
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import cache as remembered
from functools import partial
from pathlib import Path

import pandas as pd
import regex
import wordfreq

from langid_core.corpora.builtin import BuiltinCorpus
from langid_core.notation import asjp, espeak, spelling
from langid_core.notation.corrections import corrected
from langid_core.notation.transcribers import TRANSCRIBERS
from langid_core.offensive import offensive_words
from scripts import dictionaries
from scripts.shipping import transcribed, write_corpus

SCRIPTS = {
    "Latin": "ca cs cy da de en eo es et fi fr ga gd hr hu is it la lb lt lv nb nl pl pt ro sk sl "
    "sq sv tr",
    "Cyrillic": "bg mk ru uk",
    "Greek": "el",
    "Armenian": "hy",
    "Georgian": "ka",
    "Arabic": "fa",
    "Devanagari": "hi",
    "Malayalam": "ml",
}
SCRIPT_OF = {code: script for script, codes in SCRIPTS.items() for code in codes.split()}
WORDFREQ_CODES = {"hr": "sh"}
CAPITALISES_NOUNS = {"de", "lb"}

MOST_WORDS, FEWEST_WORDS = 20_000, 6_000
SHORTEST, LONGEST = 3, 30  # shorter entries are mostly abbreviations and letter names
RAREST_LETTER = 0.0003  # share of words; a rarer letter comes from another language
ENGLISH_EXCESS = 1.5  # in Zipf units: a word this much more common in English is English


def lemmas(dictionary: Mapping[str, str]) -> set[str]:
    return {unicodedata.normalize("NFC", lemma) for lemma in set(dictionary.values())}


@remembered
def proper_names() -> set[str]:
    """What two languages with lower-case nouns both write with a capital."""
    capitalised = Counter(
        lemma
        for code in ("en", "es", "nl", "pl", "sv")
        for lemma in lemmas(dictionaries.installed_simplemma(code))
        if lemma.istitle()
    )
    return {name for name, count in capitalised.items() if count >= 2}


def plain_words(language: str, cache: Path) -> list[str]:
    """Lemmas of the language's own script: no names, acronyms, affixes or phrases."""
    letter = rf"[[\p{{{SCRIPT_OF[language]}}}&&[\p{{L}}\p{{M}}]]--\p{{Lu}}]"
    # Three letters with a capital are more often an acronym or a name than a noun.
    first = rf"(?:{letter}|\p{{Lu}}(?=...))" if language in CAPITALISES_NOUNS else letter
    shape = regex.compile(rf"(?V1)(?=\p{{L}}){first}{letter}{{{SHORTEST - 1},{LONGEST - 1}}}")
    names = proper_names() if language in CAPITALISES_NOUNS else set()
    listed = lemmas(dictionaries.dictionary(language, cache))
    words = sorted(word for word in listed - names if shape.fullmatch(word))
    by_form = {spelling.normalise(word, language): word for word in words}  # lower case wins
    unwanted = offensive_words(language)
    return [word for form, word in by_form.items() if form not in unwanted]


def ranked(words: list[str], language: str) -> pd.DataFrame:
    """Most frequent first. Words of equal or unknown frequency come in a fixed random order."""
    table = pd.DataFrame({"word": sorted(words, key=lambda w: hashlib.sha256(w.encode()).digest())})
    code = WORDFREQ_CODES.get(language, language)
    if code not in wordfreq.available_languages():
        return table.assign(known=True)
    zipf = table["word"].map(lambda word: wordfreq.zipf_frequency(word, code))
    english = table["word"].map(lambda word: wordfreq.zipf_frequency(word, "en"))
    table = table.assign(zipf=zipf, known=zipf > 0)[english - zipf < ENGLISH_EXCESS]
    return table.sort_values("zipf", ascending=False, kind="stable")


def native_sounds(texts: pd.Series, language: str) -> pd.Series:
    """eSpeak's reading of each text in ASJP; "" where it turns to another language's rules."""
    sounds = [
        "" if espeak.LANGUAGE_SWITCH.search(raw) else asjp.from_ipa(corrected(raw, language))
        for raw in espeak.raw(texts, language)
    ]
    return pd.Series(sounds, index=texts.index)


def reads_as_a_word(words: pd.Series, language: str) -> pd.Series:
    """False where eSpeak switches language, spells out the letters or expands an abbreviation."""
    sounds = native_sounds(words.map(lambda word: spelling.normalise(word, language)), language)
    spelled_out = sounds == native_sounds(words.str.lower().map(", ".join), language)
    refused = pd.Series(TRANSCRIBERS["espeak"].transcribe(words, language), words.index) == ""
    usual_length = words.str.len() * (sounds.str.len() / words.str.len()).median()
    expanded = sounds.str.len() > 1.15 * usual_length + 2
    return (sounds != "") & ~(refused | spelled_out | expanded)


def in_the_alphabet(words: pd.Series) -> pd.Series:
    letters = Counter(letter for word in words for letter in set(word.lower()))
    rare = {letter for letter, count in letters.items() if count < RAREST_LETTER * len(words)}
    return words.map(lambda word: rare.isdisjoint(word.lower()))


def build(language: str, cache: Path) -> pd.DataFrame:
    table = ranked(plain_words(language, cache), language).head(MOST_WORDS * 5 // 4)
    table = table[reads_as_a_word(table["word"], language) & in_the_alphabet(table["word"])]
    size = min(MOST_WORDS, max(FEWEST_WORDS, table["known"].sum()))
    print(language, size, flush=True)
    return transcribed(table.head(size)[["word"]], language)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="a folder for downloads")
    cache = parser.parse_args().cache.resolve()
    dictionaries.download(cache)
    # A fresh process for each language gives its dictionaries' memory back.
    with ProcessPoolExecutor(2, max_tasks_per_child=1) as pool:
        built = pool.map(partial(build, cache=cache), SCRIPT_OF)
        tables = dict(zip(SCRIPT_OF, built, strict=True))
    write_corpus(BuiltinCorpus.folder, tables, compress=True)
