"""Many rows of text cells, kept in Arrow: as Python strings they take far more time and memory."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

Row = tuple[int, Sequence[str]]  # (its number as a spreadsheet shows it, its cells)

_CELLS_AT_ONCE = 200_000
_LISTS_AT_ONCE = 500  # with more alive, the garbage collector goes through them again and again
_NOTHING = pa.scalar("", pa.large_string())


@dataclass(frozen=True)
class Rows:
    numbers: np.ndarray
    cells: pa.ListArray

    def __len__(self) -> int:
        return len(self.numbers)

    def __iter__(self) -> Iterator[Row]:
        texts = tuple(self.cells.flatten().to_numpy(zero_copy_only=False))
        bounds = pairwise([0, *np.cumsum(self.widths()).tolist()])
        return zip(self.numbers.tolist(), (texts[start:end] for start, end in bounds), strict=True)

    def __getitem__(self, chosen: np.ndarray) -> "Rows":
        """The rows for which `chosen` is true."""
        return self if chosen.all() else Rows(self.numbers[chosen], self.cells.filter(chosen))

    def widths(self) -> np.ndarray:
        return np.diff(self.cells.offsets.to_numpy())

    def column(self, position: int) -> pa.Array:
        """Without spaces at the edges, and empty where a row ends early."""
        starts = self.cells.offsets.to_numpy()[:-1]
        texts = self.cells.values.take(pa.array(starts + position, mask=self.widths() <= position))
        return pc.utf8_trim_whitespace(texts.fill_null(_NOTHING))

    def joined(self, separator: str = "", *, start: int = 0) -> pa.Array:
        """Each row as one text, from the cell at `start` on."""
        cells = pc.list_slice(self.cells, start) if start else self.cells
        texts = pc.binary_join(cells, pa.scalar(separator, pa.large_string()))
        return pc.utf8_trim_whitespace(texts)

    def are_filled(self, *, start: int = 0) -> np.ndarray:
        return pc.binary_length(self.joined(start=start)).to_numpy() > 0


def from_lists(rows: Iterator[list[str]]) -> Iterator[pa.ListArray]:
    parts, size = [], 0
    while lists := list(islice(rows, _LISTS_AT_ONCE)):
        parts.append(pa.array(lists, pa.list_(pa.large_string())))
        size += len(lists) + len(parts[-1].values)
        if size > _CELLS_AT_ONCE:
            yield pa.concat_arrays(parts)
            parts, size = [], 0
    if parts:
        yield pa.concat_arrays(parts)


def from_columns(table: pa.RecordBatch) -> Iterator[pa.ListArray]:
    width = table.num_columns
    step = max(_CELLS_AT_ONCE // width, _LISTS_AT_ONCE)
    for first in range(0, len(table), step):
        by_column = pa.concat_arrays(table.slice(first, step).columns).cast(pa.large_string())
        by_row = by_column.take(np.arange(len(by_column)).reshape(width, -1).T.ravel())
        starts = np.arange(0, len(by_row) + 1, width, dtype=np.int32)
        yield pa.ListArray.from_arrays(starts, by_row.fill_null(_NOTHING))


def numbered(blocks: Iterable[pa.ListArray]) -> Iterator[Rows]:
    """Without the empty rows, which still count."""
    first = 1
    for cells in blocks:
        rows = Rows(np.arange(first, first + len(cells)), cells)
        first += len(cells)
        if rows := rows[rows.are_filled()]:
            yield rows
