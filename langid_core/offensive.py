"""Random words end up on a classroom's projector. The lists are glin-profanity's (MIT licence)."""

import json
import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib.resources import files

from anyascii import anyascii

from langid_core.languages import name_of
from langid_core.notation import asjp, espeak, spelling
from langid_core.notation.macrolanguages import usual_code
from langid_core.offensive_stems import has_offensive_stem

SHORTEST_STEM = 3  # a shorter entry is inside too many harmless words, and counts only whole
# What the English list lacks, or has only in longer forms. These are model-written.
_MORE_ENGLISH = (
    *("arse", "bugger", "chink", "crap", "dago", "damn", "dyke", "fag", "gook", "hitler", "homo"),
    *("kkk", "nazi", "nig", "pedo", "piss", "prick", "retard", "spaz", "turd", "whore", "wop"),
)


@cache
def _lists() -> dict[str, list[str]]:
    folder = files("glin_profanity") / "data" / "dictionaries"
    return {
        file.name.removesuffix(".json"): json.loads(file.read_bytes()).get("words", [])
        for file in folder.iterdir()
        if file.name.endswith(".json")
    }


def offensive_words(language: str) -> set[str]:
    """Empty where the language has no list."""
    name = {"nb": "norwegian"}.get(language, name_of(usual_code(language)).lower())
    return {spelling.normalise(word, language) for word in _lists().get(name, [])}


@lru_cache(maxsize=200)
def offence_test(language: str, notation: str) -> Callable[[str], bool]:
    """Whether a word is on any language's list, or holds a word of its own language's or of the
    English one, with or without accents. In IPA and ASJP, also whether it sounds as if it did."""
    stems = {language: offensive_words(language)}
    stems["en"] = offensive_words("en") | set(_MORE_ENGLISH)
    written = _holding(_plain(word) for words in stems.values() for word in words)
    listed = {spelling.normalise(word) for words in _lists().values() for word in words}
    spoken = _holding(
        asjp.from_ipa(sounds)
        for code, words in stems.items()
        if notation in ("ipa", "asjp") and espeak.supports(code)
        for sounds in espeak.transcribe(sorted(words), code)
    )

    def is_offensive(word: str) -> bool:
        sounds = asjp.from_ipa(word) if notation == "ipa" else word
        return bool(
            word.lower() in listed
            or has_offensive_stem(word, language)
            or written.search(_plain(word))
            or spoken.search(sounds)
        )

    return is_offensive


def _plain(word: str) -> str:
    return anyascii(word).lower()


def _holding(stems: Iterable[str]) -> re.Pattern[str]:
    patterns = [
        re.escape(stem) if len(stem) >= SHORTEST_STEM else f"^{re.escape(stem)}$"
        for stem in sorted(set(stems))
    ]
    return re.compile("|".join(patterns) or "^$")
