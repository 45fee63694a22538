"""Rebuild the IPA and ASJP models from the built-in corpus."""

import dataclasses
import re
from pathlib import Path

import numpy as np
import wordfreq

from langid_core.corpora.builtin import BuiltinCorpus
from langid_core.features.hashing import code_points, word_hashes
from langid_core.identify import sounds
from langid_core.identify.lexicon import Lexicon
from langid_core.identify.model import FOLDER
from scripts.build_corpus import WORDFREQ_CODES
from scripts.dictionaries import dictionary
from scripts.identifier import sound_examples
from scripts.identifier.training import Examples, train

COMMON_WORDS = 10_000  # for each language that wordfreq has counted
SOUND_SHARE = 1e-6  # the corpus has no counts, so each of its words is taken to be this common


def build(cache: Path) -> dict[str, dict]:
    """Write the two networks and the lexicon, and return each language's facts."""
    common = {code: common_words(code, cache) for code in BuiltinCorpus().languages}
    words = {code: sound_examples.transcriptions(code, common[code]) for code in common}
    weighted = [sound_examples.weighted_words(words[code], code) for code in words]
    for notation in ("ipa", "asjp"):
        examples = Examples.of([by_notation[notation] for by_notation in weighted])
        network = train(examples, draws=12_000_000, slots=2**17, width=24, units=128)
        np.savez_compressed(FOLDER / f"{notation}-network.npz", **dataclasses.asdict(network))
    lexicon = _lexicon(list(words.values()))
    np.savez_compressed(FOLDER / "sound-lexicon.npz", **dataclasses.asdict(lexicon))
    return {
        code: {
            "sources": ["corpus", "wordfreq"] if common[code] else ["corpus"],
            "rarest": SOUND_SHARE,
            "breadth": 1,
        }
        for code in words
    }


def common_words(language: str, cache: Path) -> list[str]:
    """wordfreq's commonest words in the dictionary, which leaves out most names and typos."""
    code = WORDFREQ_CODES.get(language, language)
    if code not in wordfreq.available_languages():
        return []
    # wordfreq folds the Greek final sigma.
    counted = [re.sub("σ$", "ς", word) for word in wordfreq.top_n_list(code, 2 * COMMON_WORDS)]
    listed = {word.lower() for pair in dictionary(language, cache).items() for word in pair}
    known = [word for word in counted if len(word) > 1 and word in listed]
    return known[:COMMON_WORDS]


def _lexicon(words_by_language: list[list[str]]) -> Lexicon:
    skeletons = [
        sorted({sounds.lexicon_form(word, "ipa") for word in words}) for words in words_by_language
    ]
    hashes = np.concatenate([word_hashes(code_points(forms)) for forms in skeletons])
    columns = np.repeat(np.arange(len(skeletons)), list(map(len, skeletons)))
    return Lexicon.of(hashes, columns, np.full(len(hashes), SOUND_SHARE))
