"""langid-lab app"""

import ipaddress
import os
import runpy
import signal
import socket
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from langid_core.commands import public_url
from langid_core.errors import LabError
from langid_core.paths import ROOT

_FOLDER_VARIABLES = ("LANGID_LAB_CACHE", "LANGID_LAB_DATA", "LANGID_LAB_ROOMS")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help="default: 8501, or the next free one")
    parser.add_argument("--host", help="default: this computer only; 0.0.0.0 serves a class")
    parser.add_argument(
        "--public-url",
        metavar="URL",
        default=os.environ.get("LANGID_LAB_PUBLIC_URL") or None,
        help="the address that students open, if a proxy stands before the app",
    )


def run(arguments: Namespace) -> None:
    options: dict[str, object] = {}
    if arguments.port is not None:
        if not 0 < arguments.port < 2**16:
            raise LabError(f"--port must be from 1 to 65535, not {arguments.port}.")
        options["server.port"] = arguments.port

    names = ["localhost", "127.0.0.1"]  # by which a browser may ask for the server
    if host := arguments.host:
        address = _address_of(host)
        names.append(host if address.is_loopback else "*")
        options["server.address"] = host
        options["browser.serverAddress"] = socket.gethostname() if address.is_unspecified else host
    if arguments.public_url is not None:
        url = public_url.parse(arguments.public_url)
        names.append(url.host)
        options["server.corsAllowedOrigins"] = [url.origin]
        options["server.baseUrlPath"] = url.path
        os.environ["LANGID_LAB_PUBLIC_URL"] = str(url)
        print(f"Students open {url}/", flush=True)
    if arguments.host or arguments.public_url:
        options["server.allowedHosts"] = names

    _leave_current_folder()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # as orderly an end as Ctrl+C
    with suppress(KeyboardInterrupt):
        runpy.run_path(str(ROOT / "app.py"))["app"].run(config=options)


def _address_of(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    try:
        return ipaddress.ip_address(socket.getaddrinfo(host, None)[0][4][0])
    except (OSError, UnicodeError) as error:
        raise LabError(f"--host {host!r} is not a known address or name.") from error


def _leave_current_folder() -> None:
    """Streamlit would take its settings from there, and a new Python process its modules."""
    for variable in _FOLDER_VARIABLES:
        if folder := os.environ.get(variable):
            os.environ[variable] = str(Path(folder).expanduser().absolute())
    os.chdir(ROOT)
    os.environ["PYTHONSAFEPATH"] = "1"  # in a clone, ROOT may hold a student's files too
