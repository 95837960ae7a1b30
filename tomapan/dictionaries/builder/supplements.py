"""The model-written lists in supplements/.

Commas or line ends part things, slashes part the names of one thing, and irregular plurals
follow in brackets: `măr (meri; mere), porumb/păpușoi`.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from tomapan.dictionaries.builder.cleaning import clean
from tomapan.dictionaries.builder.records import LISTED, Record, SourceError
from tomapan.dictionaries.categories import CATEGORIES
from tomapan.dictionaries.folding import fold

FOLDER = Path(__file__).parent.with_name("supplements")
_ITEM = re.compile(r"(?P<names>[^()]+)(\((?P<plurals>[^()]+)\))?")

# Names by category, then letter, the best known first.
BestKnown = dict[str, dict[str, list[str]]]


def read(folder: Path = FOLDER) -> Iterator[Record]:
    """A best-known word needs no second listing, unless it has other names or an odd plural."""
    best_known = read_best_known(folder)
    for category in CATEGORIES:
        path = folder / f"{category}.txt"
        listed = [_record(category, item, path) for line in _lines(path) for item in _items(line)]
        known = {fold(name) for record in listed for name in record.names}
        leaders = [name for names in best_known[category].values() for name in names]
        leading = set(map(fold, leaders))
        # The best known go first, so that they win any name they share.
        yield from (each for each in listed if leading.intersection(map(fold, each.names)))
        yield from (_record(category, name, path) for name in leaders if fold(name) not in known)
        yield from (each for each in listed if leading.isdisjoint(map(fold, each.names)))


def read_best_known(folder: Path = FOLDER) -> BestKnown:
    return {each: _by_label(folder / "best_known" / f"{each}.txt") for each in CATEGORIES}


def read_refused(folder: Path = FOLDER) -> dict[str, set[str]]:
    by_category = _by_label(folder / "refused.txt")
    return {category: set(map(fold, words)) for category, words in by_category.items()}


def _by_label(path: Path) -> dict[str, list[str]]:
    """From lines like `A: one, two`."""
    items: dict[str, list[str]] = {}
    for line in _lines(path):
        label, colon, rest = line.partition(":")
        if not colon:
            raise SourceError(f"{path.name}: no colon in {line!r}")
        items.setdefault(label, []).extend(_items(rest))
    return items


def _lines(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def _items(line: str) -> list[str]:
    return [item.strip() for item in line.split(",") if item.strip()]


def _record(category: str, item: str, path: Path) -> Record:
    match = _ITEM.fullmatch(item)
    names = tuple(name.strip() for name in match["names"].split("/")) if match else ()
    if not match or any(clean(name) != name for name in names):
        raise SourceError(f"{path.name}: {item!r} is not a clean name")
    plurals = tuple(each.strip() for each in (match["plurals"] or "").split(";") if each)
    return Record(category, names, LISTED, plurals=plurals, essential=True)
