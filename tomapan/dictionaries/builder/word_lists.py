"""An operator's own words: lines like `animal: capibara`, or bare words in `animal.txt`."""

import codecs
import csv
import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from tomapan.dictionaries.builder import items
from tomapan.dictionaries.builder.records import Record, SourceError
from tomapan.dictionaries.categories import CATEGORIES
from tomapan.dictionaries.folding import fold

_LABEL = re.compile(r'[\s,;"]*(?P<label>[^:,;\t]*)[:,;\t]?(?P<words>.*)')
_CATEGORY_HEADINGS = {"categorie", "categoria", "category"}
_WORD_HEADINGS = {"cuvant", "cuvantul", "cuvinte", "word", "words"}


def read(paths: Sequence[Path]) -> Iterator[Record]:
    for path in paths:
        implied = fold(path.stem) if fold(path.stem) in CATEGORIES else None
        lines = _text(path).splitlines()
        for number, line in _table_as_lines(lines) or enumerate(lines, 1):
            try:
                yield from _records(line, implied)
            except SourceError as error:
                raise SourceError(f"{path}, line {number}: {error}") from error


def _table_as_lines(lines: Sequence[str]) -> list[tuple[int, str]]:
    """The rows under a spreadsheet's headings, if there are any. Other columns are notes."""
    for (above, line), delimiter in product(enumerate(lines, 1), ",;\t"):
        headings = [fold(cell) for cell in line.split(delimiter)]
        labels = [index for index, each in enumerate(headings) if each in _CATEGORY_HEADINGS]
        words = [index for index, each in enumerate(headings) if each in _WORD_HEADINGS]
        if labels and words:
            rows = (dict(enumerate(row)) for row in csv.reader(lines[above:], delimiter=delimiter))
            labelled = (f"{row.get(labels[0], '')}: {row.get(words[0], '')}" for row in rows)
            return list(enumerate(labelled, above + 1))
    return []


def _text(path: Path) -> str:
    if not path.is_file():
        raise SourceError(f"{path} is missing")
    content = path.read_bytes()
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        # The mark that ends a DOS file.
        return content.decode("utf-16" if is_utf16 else "utf-8-sig").rstrip("\x1a")
    except UnicodeDecodeError as error:
        raise SourceError(f"{path} is not Unicode text: save it as UTF-8") from error


def _records(line: str, implied: str | None) -> list[Record]:
    parts = _LABEL.fullmatch(line)
    if not parts or not fold(line) or parts["label"].startswith("#"):
        return []
    label = fold(parts["label"])
    if label in _WORD_HEADINGS:
        return []
    # In mancare.txt, apă is a word unless a colon follows it.
    if implied and label != implied and ":" not in line:
        return [items.record(implied, item) for item in items.split(line)]
    if label not in CATEGORIES:
        raise SourceError(
            f"{parts['label']!r} is not a category. Start the line with one of "
            f"{', '.join(CATEGORIES)} and a colon"
        )
    return [items.record(label, item) for item in items.split(parts["words"])]
