"""The address at which a proxy shows the app."""

import re
from typing import NamedTuple

from langid_core.errors import LabError

_ADDRESS = re.compile(
    r"""(?P<origin> https?://
          (?: (?P<name> [\w-]+ (?:\.[\w-]+)* ) | \[ (?P<ipv6> [0-9a-f:]+ ) \] )
          (?: : (?P<port> \d{1,5} ) )?
        )
        (?P<path> (?: / [\w~-] [\w.~-]* )* ) /?""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)


class PublicUrl(NamedTuple):
    origin: str  # https://lab.example.org:8443
    host: str  # lab.example.org
    path: str  # /words, or ""

    def __str__(self) -> str:
        return self.origin + self.path


def parse(text: str) -> PublicUrl:
    parts = _ADDRESS.fullmatch(text)
    if not parts or not 0 < int(parts["port"] or 80) < 2**16:
        raise LabError(
            f"The public URL {text!r} is not like https://lab.example.org/words. It needs "
            "http:// or https:// and a host, may have a port and a path, and must be in ASCII."
        )
    host = parts["name"] or parts["ipv6"]
    return PublicUrl(parts["origin"].lower(), host.lower(), parts["path"])
