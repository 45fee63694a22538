"""Rebuild data/identifier: python -m scripts.build_identifier CACHE_FOLDER

Needs the `data` extra, data/corpus, npm, and Debian 12 with its tesseract-ocr package installed.
Each stage is kept in the cache folder. To repeat one, delete it and those after it: download,
vocabulary, texts, romanised, shares, network, lexicon, sound.
"""

import argparse
import dataclasses
import json
import lzma
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from joblib import Parallel, delayed

from langid_core.identify.lexicon import Lexicon
from langid_core.identify.model import FOLDER
from langid_core.identify.network import Network
from langid_core.identify.writing import WritingSystems
from langid_core.offensive import offensive_words
from scripts import dictionaries
from scripts.identifier import (
    facts,
    gibberish,
    pruning,
    romanised,
    sound_model,
    spell_checkers,
    texts,
)
from scripts.identifier import spelling_examples as examples
from scripts.identifier.clues import Tables
from scripts.identifier.frequencies import SHORT_LIST_END, breadths, rarest, with_shares
from scripts.identifier.languages import SCRIPTS, has_rivals, language_of
from scripts.identifier.stages import cached
from scripts.identifier.training import Examples, train
from scripts.identifier.vocabulary import hashes_of, vocabulary, with_texts

COMMON_WORDS = 10_000  # for each variety, to transcribe and to find similar words among
# Non-words are made of these languages' letters.
GIBBERISH_ALPHABETS = {"Latin": "en", "Cyrillic": "ru", "Greek": "el", "Arabic": "ar"}
in_processes = Parallel(n_jobs=2, batch_size=1)


def save(name: str, part: Network | Lexicon | WritingSystems) -> None:
    np.savez_compressed(FOLDER / f"{name}.npz", **dataclasses.asdict(part))


def all_words(variety: str, cache: Path) -> pd.DataFrame:
    table = cached(cache / "vocabulary" / variety, partial(vocabulary, variety, cache))
    return with_texts(table, texts.word_counts(variety, cache))


def tables_with_shares(cache: Path) -> Tables:
    texts.download(cache)
    dictionaries.download(cache)
    tables = in_processes(delayed(all_words)(variety, cache) for variety in SCRIPTS)
    return {
        variety: table if has_rivals(variety) else table.head(pruning.ALWAYS_KEPT)
        for variety, table in with_shares(dict(zip(SCRIPTS, tables, strict=True))).items()
    }


def romanised_table(language: str, cache: Path) -> pd.DataFrame:
    words = cached(cache / "romanised" / language, partial(romanised.words, language))
    table = pd.DataFrame(words.values(), hashes_of(list(words)), ["own_script", "share"])
    table = table.assign(word=list(words), is_foreign=False).reset_index()
    return table.sort_values(["share", "hash"], ascending=False)


def spelling_network(tables: Tables, in_latin: Tables) -> Network:
    weighted = in_processes(delayed(examples.weighted_words)(t, code) for code, t in tables.items())
    weighted += [examples.flattened(t, examples.ROMANISED_PART) for t in in_latin.values()]
    alphabets = {
        script: facts.letters(tables[code], facts.COMMON_LETTER)
        for script, code in GIBBERISH_ALPHABETS.items()
    }
    non_words = gibberish.examples(alphabets)
    weighted.append({word: examples.GIBBERISH_PART * part for word, part in non_words.items()})
    return train(Examples.of(weighted), draws=40_000_000, slots=2**19, width=32, units=128)


def spelling_lexicon(tables: Tables, network: Network) -> Lexicon:
    entries = in_processes(
        delayed(pruning.candidates)(table, column, network)
        for column, table in enumerate(tables.values())
    )
    return pruning.pruned(pd.concat(entries, ignore_index=True))


def common_words(table: pd.DataFrame, variety: str) -> list[str]:
    """Dictionary words where there are enough, since the other sources hold names and typos."""
    if "own_script" in table:
        return sorted(table["word"] + "\t" + table["own_script"])
    is_fit = table["in_dictionary"] if table["in_dictionary"].any() else ~table["is_foreign"]
    words = table["word"][is_fit].head(2 * COMMON_WORDS)
    return sorted(words[~words.isin(offensive_words(language_of(variety)))].head(COMMON_WORDS))


def word_lists(table: pd.DataFrame, variety: str) -> list[str]:
    dictionary = dictionaries.SOURCE_OF.get(variety, "").partition(" ")[0].lower()
    names = {"counted": "wordfreq", "in_dictionary": dictionary, "on_web": "tesseract"}
    lists = [name for column, name in names.items() if table[column].any()]
    return [*lists, "spell checker"] if variety in spell_checkers.LANGUAGES else lists


def spelling_facts(tables: Tables, in_latin: Tables, cache: Path) -> dict[str, dict]:
    breadth, result = breadths(tables), {}
    for variety, table in tables.items():
        lists = word_lists(table, variety)
        result[variety] = {
            "sources": lists + [name for name, n in texts.word_counts(variety, cache).items() if n],
            "rarest": rarest(table),
            "breadth": breadth[variety],
            "part": facts.PARTS.get(variety, 1),
            "letters": facts.letters(table, facts.USED_LETTER),
        }
    for variety, table in in_latin.items():
        result[variety] = {
            "sources": ["wordfreq"],
            "rarest": SHORT_LIST_END,
            "breadth": breadth[language_of(variety)],
            "part": facts.ROMANISED_PART,
            "letters": facts.letters(table, facts.USED_LETTER),
            "romanised": True,
        }
    return result


def build(cache: Path) -> None:
    tables = cached(cache / "shares", partial(tables_with_shares, cache))
    in_latin = {f"{code}-Latn": romanised_table(code, cache) for code in romanised.LANGUAGES}
    network = cached(cache / "network", partial(spelling_network, tables, in_latin))
    lexicon = cached(cache / "lexicon", partial(spelling_lexicon, tables | in_latin, network))
    manifest = {"spelling": spelling_facts(tables, in_latin, cache)}

    (FOLDER / "words").mkdir(parents=True, exist_ok=True)
    for variety, table in (tables | in_latin).items():
        to_show = "\n".join(common_words(table, variety))
        (FOLDER / "words" / f"{variety}.xz").write_bytes(lzma.compress(to_show.encode()))
    save("spelling-network", network)
    save("spelling-lexicon", lexicon)
    save("writing", facts.writing_systems([*SCRIPTS.values(), *[["Latin"]] * len(in_latin)]))

    manifest["sound"] = cached(cache / "sound", partial(sound_model.build, cache))
    for family in manifest.values():
        for variety, its_facts in family.items():
            its_facts["writers"] = facts.writers(language_of(variety))
    text = json.dumps(manifest, indent=1, ensure_ascii=False)
    (FOLDER / "manifest.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="a folder for downloads and finished stages")
    build(parser.parse_args().cache.resolve())
