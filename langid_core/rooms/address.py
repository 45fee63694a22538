"""The address at which students reach this server. Nothing is looked up on the network."""

import ipaddress
import os
import socket
from typing import NamedTuple
from urllib.parse import urlsplit

_HOW_TO_SHARE = (
    "Only this computer can open this room. For a class, stop the app, start it with "
    "`langid-lab app --host 0.0.0.0`, and reload this page. The room is kept."
)


class Address(NamedTuple):
    url: str  # of the app, without a final slash
    is_shared: bool  # False if only this computer can open it
    advice: str = ""


def for_students(page_url: str, listens_on: str) -> Address:
    """`page_url` is the teacher's page, and `listens_on` the server's --host.

    >>> for_students("https://school.example/lab/room", "127.0.0.1").url
    'https://school.example/lab'
    """
    if public := os.environ.get("LANGID_LAB_PUBLIC_URL"):
        return Address(public.rstrip("/"), True)
    own = urlsplit(page_url.rpartition("/")[0])
    host, port = own.hostname or "", f":{own.port}" if own.port else ""
    if _is_loopback(host) or _is_everywhere(host):
        if _is_loopback(listens_on):
            return Address(own.geturl(), False, _HOW_TO_SHARE)
        host = socket.gethostname() if _is_everywhere(listens_on) else listens_on
        own = own._replace(netloc=(f"[{host}]" if ":" in host else host) + port)
    if host.lower() != socket.gethostname().lower():
        return Address(own.geturl(), True)
    advice = (
        "If phones cannot find this computer by its name, start the app with "
        f"`--host 0.0.0.0 --public-url http://ADDRESS{port}`, using its address on your network."
    )
    return Address(own.geturl(), True, advice)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def _is_everywhere(host: str) -> bool:
    return host in ("", "0.0.0.0", "::")
