"""A text file or a worksheet as numbered rows of text cells."""

import csv
import io
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, tee
from pathlib import PurePosixPath

import numpy as np
import pyarrow as pa

from langid_core.charset import encoding_of
from langid_core.corpora.files.cells import Row, Rows, from_lists, numbered
from langid_core.corpora.files.columns import WIDEST_HEADER, Chosen, roles_in
from langid_core.corpora.files.ledger import LONGEST_LINE, MAX_ROWS, Ledger
from langid_core.errors import LabError

_TOP_ROWS = 200
_SEPARATORS = "\t;,|"


class Sheet:
    """Rows that are not empty. `top` can be studied; all of them can be gone through once."""

    def __init__(
        self, file: str, name: str, blocks: Iterable[pa.ListArray], remark: str = ""
    ) -> None:
        self.file = file
        self.name = name  # names the language, if no column does
        self.remark = remark
        self._blocks, probe = tee(numbered(blocks))
        tops = (rows[np.arange(len(rows)) < _TOP_ROWS] for rows in probe)
        self.top: list[Row] = list(islice(chain.from_iterable(tops), _TOP_ROWS))

    def __iter__(self) -> Iterator[Rows]:
        return self._blocks


def text_sheet(file: str, data: bytes, chosen: Chosen, ledger: Ledger) -> Sheet:
    encoding = encoding_of(data, file)

    def lines() -> Iterator[str]:
        return io.TextIOWrapper(io.BytesIO(data), encoding, newline="")

    try:
        lengths = list(map(len, islice(lines(), MAX_ROWS + 1)))
    except UnicodeError:
        raise LabError(f"{file!r} is damaged {encoding} text. Save it as UTF-8.") from None
    ledger.count(file, rows=len(lengths))
    if max(lengths, default=0) > LONGEST_LINE:
        raise LabError(f"{file!r} has a line of over {LONGEST_LINE:,} characters: not a word list.")
    separator = _separator(list(islice(filter(str.strip, lines()), _TOP_ROWS)), chosen)
    # Between tabs a lone quotation mark is usually part of a word; between commas, a mistake.
    plain = separator == "\t" and b'"' in data and not _quotes_pair_up(file, lines)
    rows = _cells(file, lines(), separator, csv.QUOTE_NONE if plain else csv.QUOTE_MINIMAL)
    is_certain = encoding.lower().startswith("utf")
    remark = f"Its encoding was guessed to be {encoding}: if letters look wrong, save it as UTF-8."
    return Sheet(file, PurePosixPath(file).stem, from_lists(rows), "" if is_certain else remark)


def _separator(top: list[str], chosen: Chosen) -> str:
    """The one that makes a header, or else is in most lines. A plain list gets a tab."""

    def names_found(separator: str) -> int:
        rows = [line.split(separator)[:WIDEST_HEADER] for line in top]
        if separator == " ":  # a title or a phrase may mention words among other things
            rows = [row for row in rows if {"language", "ipa"} & {c.strip().lower() for c in row}]
            rows = [row for row in rows if all(roles_in([c], chosen) for c in row if c.strip())]
        return max((len(roles_in(row, chosen)) for row in rows if len(row) > 1), default=0)

    best = max(_SEPARATORS + " ", key=names_found)
    if names_found(best) >= 2:
        return best
    body = top[len(top) // 2 :]  # below any title
    return next((s for s in _SEPARATORS if 2 * sum(s in line for line in body) > len(body)), "\t")


def _quotes_pair_up(file: str, lines: Callable[[], Iterator[str]]) -> bool:
    try:
        deque(_cells(file, lines(), "\t", csv.QUOTE_MINIMAL), maxlen=0)
    except LabError:
        return False
    return True


def _cells(file: str, lines: Iterator[str], separator: str, quoting: int) -> Iterator[list[str]]:
    reader = csv.reader(
        lines,
        delimiter=separator,
        quoting=quoting,  # type: ignore[arg-type]
        skipinitialspace=True,
        strict=True,
    )
    lines_read = 0
    try:
        for cells in reader:
            lines_read = reader.line_num
            yield cells
    except csv.Error:
        raise LabError(
            f"{file!r}, line {lines_read + 1}: a quotation mark opens a cell but does not close "
            "it. Remove the mark, or save the file from a spreadsheet."
        ) from None
