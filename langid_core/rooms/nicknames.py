"""What a student may be called."""

import unicodedata

import regex

from langid_core.errors import LabError

LONGEST = 20  # characters as people count them: a family emoji is one
MOST_CODE_POINTS = 80
# These would turn the text round them back to front, or cannot be stored.
_UNWANTED = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}]")
_UNSEEN = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}]")


def read(typed: str) -> str:
    """
    >>> read("  Ada   L. ")
    'Ada L.'
    """
    nickname = unicodedata.normalize("NFC", _UNWANTED.sub("", " ".join(typed.split()))).strip()
    if len(nickname) > MOST_CODE_POINTS or len(regex.findall(r"\X", nickname)) > LONGEST:
        raise LabError(f"A nickname has at most {LONGEST} characters.")
    if not regex.search(r"[\p{L}\p{N}\p{S}\p{P}]", folded(nickname)):
        raise LabError("Type a nickname first.")
    return nickname


def folded(nickname: str) -> str:
    """Equal for nicknames that differ only in case, spaces or invisible characters."""
    return _UNSEEN.sub("", unicodedata.normalize("NFKC", nickname).casefold())
