"""One table of words for each variety, with what each word list says about them."""

import re
from collections import Counter, defaultdict
from itertools import islice, product
from pathlib import Path

import numpy as np
import pandas as pd

from langid_core.features.hashing import code_points, word_hashes
from scripts.identifier import sources, spell_checkers

# (usual letters, stand-ins, assumed part of the word's use): what older keyboards produce.
OTHER_LETTERS = {
    "fa": [("یک", "يك", 0.1)],
    "ro": [("șț", "şţ", 0.5), ("șțăâî", "staai", 0.1)],
}
MOST_UNSEEN_FORMS = 400_000  # of the inflected forms that only the dictionary has
MOST_TRADITIONAL_SPELLINGS = 4  # of one word


def hashes_of(words: list[str]) -> pd.Index:
    return pd.Index(word_hashes(code_points(words)), name="hash")


def vocabulary(variety: str, cache: Path) -> pd.DataFrame:
    """Indexed by hash. `counted` is 0 where wordfreq lacks the word. A family shares a lemma."""
    lemma_of, web = sources.dictionary_words(variety, cache), sources.web_words(variety, cache)
    # A spell checker also lists rare forms and bare stems, so only its words in use are taken.
    checked = sources.normalised(spell_checkers.entries(variety, cache), variety)
    lemma_of |= {word: word for word in checked if word in web and word not in lemma_of}
    counted = _with_other_spellings(sources.counted_words(variety), [*lemma_of, *web], variety)
    words = list(counted | web | lemma_of)
    family = pd.factorize(np.array([lemma_of.get(word, word) for word in words], object))[0]
    table = pd.DataFrame(
        {
            "word": pd.array(words, str),
            "counted": np.array([counted.get(word, 0) for word in words], np.float32),
            "in_dictionary": np.array([word in lemma_of for word in words], bool),
            "is_lemma": np.array([lemma_of.get(word) == word for word in words], bool),
            "web_cases": np.array([web.get(word, 0) for word in words], np.uint8),
            "family": family.astype(np.int32),
            "family_size": np.bincount(family)[family].astype(np.int32),
        }
    )
    table = _without_unlikely_forms(table.assign(on_web=table["web_cases"] > 0))
    return table.set_index(hashes_of(table["word"].tolist()))


def with_texts(table: pd.DataFrame, counts: dict[str, Counter[str]]) -> pd.DataFrame:
    """Add the words of the translated texts, and the columns in_text and in_keywords."""
    in_text = counts["mediawiki"] + counts["libreoffice"] + counts["udhr"]
    words = list(in_text | counts["cldr"])
    found = pd.DataFrame(
        {
            "word": pd.array(words, str),
            "in_text": np.array([in_text[word] for word in words], np.int32),
            "in_keywords": np.array([counts["cldr"][word] for word in words], np.int32),
        },
        hashes_of(words),
    )
    new = found[~found.index.isin(table.index)]
    blank = {name: np.zeros(len(new), table[name].dtype) for name in table if name != "word"}
    families = table["family"].to_numpy().max(initial=0) + 1 + np.arange(len(new))
    added = new[["word"]].assign(**blank).assign(family=families, family_size=1)
    table = pd.concat([table, added])
    return table.assign(**found[["in_text", "in_keywords"]].reindex(table.index, fill_value=0))


def _without_unlikely_forms(table: pd.DataFrame) -> pd.DataFrame:
    """Of the forms that nobody has seen in use, keep those whose families are seen the most."""
    is_seen = (table["counted"] > 0) | table["on_web"]
    part_seen = (is_seen.groupby(table["family"]).transform("sum") + 0.1) / table["family_size"]
    unseen = part_seen[~is_seen & ~table["is_lemma"]].sort_values(ascending=False, kind="stable")
    return table.drop(unseen.index[MOST_UNSEEN_FORMS:])


def _with_other_spellings(
    counted: dict[str, float], listed: list[str], variety: str
) -> dict[str, float]:
    """Add the spellings that wordfreq folds into one or leaves out."""
    if variety == "el":
        return {re.sub("σ$", "ς", word): share for word, share in counted.items()}
    if variety == "de":
        return counted | {
            word: counted[word.casefold()] for word in listed if word.casefold() in counted
        }
    if variety == "zh":
        counted = counted | _by_character(counted)
        return _in_traditional_characters(counted) | counted
    for usual, other, part in OTHER_LETTERS.get(variety, []):
        table = str.maketrans(usual, other)
        counted = {word.translate(table): part * share for word, share in counted.items()} | counted
    return counted


def _by_character(counted: dict[str, float]) -> dict[str, float]:
    """Chinese has no spaces, and a reader takes any character for a word."""
    shares: dict[str, float] = defaultdict(float)
    for word, share in counted.items():
        for character in word:
            shares[character] += share
    return shares


def _in_traditional_characters(counted: dict[str, float]) -> dict[str, float]:
    """Several characters can simplify alike, so a word's spellings divide half its share."""
    traditional = sources.traditional_characters()
    shares: dict[str, float] = {}
    for word, share in counted.items():
        choices = product(*(traditional.get(character, [character]) for character in word))
        spellings = list(islice(choices, MOST_TRADITIONAL_SPELLINGS))
        shares |= {"".join(spelling): share / 2 / len(spellings) for spelling in spellings}
    return shares
