"""A file of words to identify, where no language is needed."""

from langid_core.corpora.files.columns import AmbiguousColumns
from langid_core.corpora.files.layout import Layout
from langid_core.corpora.files.ledger import Ledger
from langid_core.corpora.files.reading import laid_out
from langid_core.corpora.files.rows import rows_below_header
from langid_core.corpora.files.sheets import Sheet
from langid_core.corpora.files.unpack import extension, unpack
from langid_core.errors import LabError

_NOT_NEEDED = dict.fromkeys(("language", "meaning", "cognate_set"), "")


def read_lines(data: bytes, name: str) -> list[str]:
    """The lines of a plain list, or a table's column of words (else of IPA), as they stand."""
    ledger = Ledger()
    try:
        layouts = laid_out(unpack({name: data}, ledger), _NOT_NEEDED, ledger)
    except AmbiguousColumns:
        raise LabError(
            f"Cannot tell which column of {name!r} has the words. "
            "Name just one column 'word', or give one word a line."
        ) from None
    words = [word for sheet in layouts for word in _words(sheet, layouts[sheet], name) if word]
    if not words:
        raise LabError(f"There are no words in {name!r}.")
    return words


def _words(sheet: Sheet, layout: Layout, name: str) -> list[str]:
    is_list = len(layout.header) == 1
    # In a text file every line gets an answer, also a first line that happens to say "word".
    if is_list and not (layout.has_header and extension(name) in ("csv", "tsv", "xlsx")):
        blocks = [rows.joined(" ") for rows in sheet]
    else:
        at = layout.positions.get("word", layout.positions.get("ipa", 0))
        blocks = [rows.column(at) for rows in rows_below_header(sheet, layout, Ledger())]
    return [word for block in blocks for word in block.to_numpy(zero_copy_only=False)]
