"""Hunspell's entries, for languages whose dictionary lacks words that do not inflect.

simplemma 1.2.0 lists pairs of a form and its lemma, so it misses many greetings, adverbs and
conjunctions. Where wordfreq has no count either, nothing else says that these are real words.
"""

import re
from pathlib import Path

from scripts.identifier import packages

LANGUAGES = ("et", "gl", "la")
# Flags or a part of speech follow the word. Bare entries are abbreviations and foreign words.
_ENTRY = re.compile(r"^([^/\s]+)[/ ]\S", re.MULTILINE)


def entries(language: str, cache: Path) -> list[str]:
    """Without the names. Empty for any other language."""
    return [word for word in _ENTRY.findall(_text(language, cache)) if word.islower()]


def _text(language: str, cache: Path) -> str:
    if language == "et":
        folder = packages.debian("myspell-et", cache)
        return (folder / "usr/share/hunspell/et_EE.dic").read_text("iso8859-15")
    if language == "gl":
        folder = packages.debian("hunspell-gl", cache)
        return (folder / "usr/share/hunspell/gl_ES.dic").read_text("utf-8")
    if language == "la":
        return (packages.npm("dictionary-la", "1.0.3", cache) / "index.dic").read_text("utf-8")
    return ""
