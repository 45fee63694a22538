"""The model file: a zip of model.json and plain arrays, so that opening one runs no code."""

import io
import json
import zlib
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import get_args, get_origin
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import numpy as np

from langid_core.errors import LabError
from langid_core.models.knobs import USUAL

FORMAT, VERSION = "langid-lab model", 1
MOST_BYTES = 200_000_000  # packed or unpacked
MOST_HEADER_BYTES = 10_000_000
MOST_LANGUAGES = 200
_HEADER = "model.json"
# What the readers of zip, JSON and NumPy files raise on bytes that make no sense.
_UNREADABLE = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(ValueError, TypeError, OverflowError, MemoryError),
)


@dataclass(frozen=True)
class Header:
    """What model.json holds, beside the format's name and version."""

    model: str
    encoding: str
    seed: int
    epochs: int
    notation: str
    as_written: bool
    languages: list[str]
    source: str
    notes: list[str]
    alphabet: str
    features: list[str]
    units: int = USUAL.units
    dropout: float = USUAL.dropout
    learning_rate: float = USUAL.learning_rate
    order: int = USUAL.order


def pack(header: Header, arrays: dict[str, np.ndarray]) -> bytes:
    """The same model always gives the same bytes."""
    described = {"format": FORMAT, "version": VERSION, **asdict(header)}
    members = {_HEADER: json.dumps(described, indent=1).encode()}
    for name, array in arrays.items():
        np.save(buffer := io.BytesIO(), array, allow_pickle=False)
        members[f"{name}.npy"] = buffer.getvalue()
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=1)
        _check_sizes(archive)
    _check_languages(header)
    return packed.getvalue()


def unpack(path: Path) -> tuple[Header, dict[str, np.ndarray]]:
    """A LabError from here says what is wrong with the file, and leaves naming it to the caller."""
    if path.stat().st_size > MOST_BYTES:
        raise LabError(f"It is larger than the limit of {MOST_BYTES // 10**6} MB.")
    with path.open("rb") as file:
        try:
            with ZipFile(file) as archive:
                _check_sizes(archive)
                header = _header(json.loads(archive.read(_HEADER)))
                names = [name for name in archive.namelist() if name != _HEADER]
                return header, {name.removesuffix(".npy"): _array(archive, name) for name in names}
        except LabError:
            raise
        except _UNREADABLE as error:
            raise LabError("It is damaged, cut short, or not a LangID Lab model.") from error


def _array(archive: ZipFile, name: str) -> np.ndarray:
    # Reading a member to its end is what makes ZipFile compare the checksum.
    return np.lib.format.read_array(io.BytesIO(archive.read(name)), allow_pickle=False)


def _check_sizes(archive: ZipFile) -> None:
    members = archive.infolist()
    # ZipFile unpacks the other methods without bounds, whatever size a member states.
    is_plain = all(member.compress_type in (ZIP_STORED, ZIP_DEFLATED) for member in members)
    if _HEADER not in archive.namelist() or not is_plain:
        raise LabError("It is not a LangID Lab model.")
    if sum(member.file_size for member in members) > MOST_BYTES:
        raise LabError(f"Unpacked, it is larger than the limit of {MOST_BYTES // 10**6} MB.")
    if archive.getinfo(_HEADER).file_size > MOST_HEADER_BYTES:
        raise LabError(f"Its {_HEADER} is past the limit of {MOST_HEADER_BYTES // 10**6} MB.")


def _check_languages(header: Header) -> None:
    if not 2 <= len(header.languages) <= MOST_LANGUAGES:
        raise LabError(f"A model file holds 2 to {MOST_LANGUAGES} languages.")


def _header(described: object) -> Header:
    if not isinstance(described, dict) or described.get("format") != FORMAT:
        raise LabError("It is not a LangID Lab model.")
    version = described.get("version")
    if isinstance(version, int) and version > VERSION:
        raise LabError(
            f"It is from a newer LangID Lab (file version {version}; this one reads {VERSION}). "
            "Upgrade to open it."
        )
    if version != VERSION:
        raise LabError("It is damaged: 'version' is missing or wrong.")
    values = {field.name: described.get(field.name, field.default) for field in fields(Header)}
    for field in fields(Header):
        if not _is_a(values[field.name], field.type):
            raise LabError(f"It is damaged: {field.name!r} is missing or wrong.")
    header = Header(**values)
    _check_languages(header)
    return header


def _is_a(value: object, kind: object) -> bool:
    if get_origin(kind) is list:
        return isinstance(value, list) and all(type(item) in get_args(kind) for item in value)
    return type(value) is kind
