"""Python runs this first in every test server, which therefore never loads Streamlit's lookups.

With OUTSIDE_LOG set, a lookup is noted in that file, and so is any other attempt to reach a host
beyond this computer, which is also stopped.
"""

import os
import sys
from pathlib import Path
from types import ModuleType

LOG = os.environ.get("OUTSIDE_LOG")


def note(attempt):
    if LOG:
        with Path(LOG).open("a", encoding="utf-8") as log:
            print(attempt, file=log)


def stay_inside(event, arguments):
    if event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if host not in ("localhost", "127.0.0.1", "0.0.0.0", "::1"):
        note(f"{event} {host}")
        raise OSError("a test server stays on this computer")


if __name__ == "sitecustomize":  # not when pytest looks through this file for doctests
    stand_in = sys.modules["streamlit.net_util"] = ModuleType("streamlit.net_util")
    stand_in.get_external_ip = lambda: note("external address")
    stand_in.get_internal_ip = lambda: note("internal address")
    if LOG:
        sys.addaudithook(stay_inside)
