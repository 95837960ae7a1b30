"""CSV for spreadsheets. Numbers are whole, so that no locale misreads a decimal mark."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | int

# Also after a separator: a spreadsheet that expects another one starts a cell there.
FORMULA = re.compile(r"(^|[,;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")


def to_csv(rows: Iterable[Sequence[Cell]], *, separator: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    # Without the byte order mark, Excel reads UTF-8 as the machine's legacy encoding.
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: Cell) -> Cell:
    return FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
