"""Room codes: easy to type from a projector, and slow to guess."""

import secrets
import threading
import time
import unicodedata
from collections.abc import Callable

from cachetools import TTLCache

from langid_core.errors import LabError

# No vowels, so that a code spells nothing, and neither of 0 O, 1 I, 2 Z, 5 S, 6 G or 8 B.
ALPHABET = "CDFHJKMNPRTVWX3479"
LENGTH = 6
WRONG_PER_TAB = 5  # a minute
WRONG_PER_ADDRESS = 60  # a whole school may share one


def new() -> str:
    code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
    return new() if "KKK" in code else code


def read(typed: str) -> str:
    """
    >>> read(" cdf-h 34 ")
    'CDFH34'
    """
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:100]))).upper()
    if len(code) != LENGTH:
        raise LabError(f"A room's code has {LENGTH} letters and digits. Look at the screen again.")
    if strangers := sorted(set(code) - set(ALPHABET)):
        raise LabError(f"No code has “{strangers[0]}” in it. Look at the screen again.")
    return code


def spaced(code: str) -> str:
    return f"{code[: LENGTH // 2]} {code[LENGTH // 2 :]}"


class WrongCodes:
    """The last minute's wrong codes, in memory only. The same one twice counts once."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._lock = threading.Lock()
        self._tried: TTLCache[tuple[str, str, str], None] = TTLCache(10_000, 60, clock)

    def check(self, tab: str, address: str) -> None:
        """Past the limit a right code is refused too, or guessing could go on."""
        with self._lock:
            tabs = [other_tab for other_tab, other, _ in self._tried if other == address]
        if tabs.count(tab) >= WRONG_PER_TAB or len(tabs) >= WRONG_PER_ADDRESS:
            raise LabError("Too many wrong codes. Wait a minute, then try again.")

    def note(self, tab: str, address: str, code: str) -> None:
        with self._lock:
            self._tried[tab, address, code] = None
