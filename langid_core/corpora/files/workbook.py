"""The sheets of an xlsx workbook."""

import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath
from typing import IO

import fastexcel

from langid_core.corpora.files.cells import from_columns
from langid_core.corpora.files.ledger import WHOLE_FILE, WORKBOOK_ALLOWANCE, Ledger
from langid_core.corpora.files.sheets import Sheet
from langid_core.corpora.files.unpack import open_zip
from langid_core.corpora.labels import is_language
from langid_core.errors import LabError

MAX_CELLS = 30_000_000
_PIECE, _OVERLAP = 2**21, 20  # bytes
_CELL_PAST_COLUMN_Z = re.compile(rb'r="([A-Z]{2,3})\d')
_LAST_ROW = re.compile(rb'.*row r="(\d{1,9})"', re.DOTALL)


def workbook_sheets(file: str, data: bytes, ledger: Ledger) -> Iterator[Sheet]:
    _check_size(file, data, ledger)
    filled = {}
    try:
        workbook = fastexcel.read_excel(data)
        for name in workbook.sheet_names:
            ledger.count(file, files=1)
            tab = workbook.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
            if tab.visible != "visible":
                ledger.leave_out(f"{file}: {name}", WHOLE_FILE, [], "a hidden sheet")
            elif tab.height:
                filled[name] = from_columns(tab.to_arrow())
    except fastexcel.FastExcelError:
        raise LabError(f"{file!r} is damaged or not a workbook. Save it as xlsx or CSV.") from None
    stem = PurePosixPath(file).stem
    for name, blocks in filled.items():
        if len(filled) > 1:
            yield Sheet(f"{file}: {name}", name, blocks)
        else:
            yield Sheet(file, name if is_language(name) and not is_language(stem) else stem, blocks)


def _check_size(file: str, data: bytes, ledger: Ledger) -> None:
    """The reader sets aside memory for every cell up to the farthest one, filled or not."""
    with open_zip(file, data) as archive:
        members = archive.infolist()
        unzipped = sum(member.file_size for member in members)
        ledger.count(file, size=max(0, unzipped // WORKBOOK_ALLOWANCE - len(data)))
        if not any(member.filename.endswith("workbook.xml") for member in members):
            raise LabError(f"{file!r} is not an xlsx workbook. Save it as xlsx or CSV.")
        cells = 0
        for member in members:
            with archive.open(member) as stream, ThreadPoolExecutor(1) as beside_unzipping:
                extents = [(0, 0, 1), *beside_unzipping.map(_extent, _pieces(stream))]
            row_counts, last_rows, last_columns = zip(*extents, strict=True)
            ledger.count(file, rows=sum(row_counts))
            cells += max(last_rows) * max(last_columns)
    if cells > MAX_CELLS:
        raise LabError(
            f"{file!r} spans over {MAX_CELLS:,} cells. Copy the word list to a new workbook."
        )


def _pieces(xml: IO[bytes]) -> Iterator[bytes]:
    """They overlap, so that every cell's address is whole in one of them."""
    piece = b""
    while more := xml.read(_PIECE):
        piece = piece[-_OVERLAP:] + more
        yield piece


def _extent(xml: bytes) -> tuple[int, int, int]:
    """The number of rows, the last of them, and the farthest column if there is one past Z."""
    rows = xml.count(b"row r=")
    last_row = _LAST_ROW.match(xml) if rows else None
    columns = map(_column_number, set(_CELL_PAST_COLUMN_Z.findall(xml)))
    return rows, int(last_row[1]) if last_row else 0, max(columns, default=1)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1]))
