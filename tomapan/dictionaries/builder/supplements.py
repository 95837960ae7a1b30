"""The model-written lists in supplements/."""

from collections.abc import Iterator
from pathlib import Path

from tomapan.dictionaries.builder import items
from tomapan.dictionaries.builder.cleaning import split_kind
from tomapan.dictionaries.builder.records import Record, SourceError
from tomapan.dictionaries.categories import CATEGORIES
from tomapan.dictionaries.folding import fold

FOLDER = Path(__file__).parent.with_name("supplements")

# Names by category, then letter, the best known first.
BestKnown = dict[str, dict[str, list[str]]]


def read() -> Iterator[Record]:
    """The supplements' records.

    A best-known word needs no second listing, unless it has other names or an odd plural.
    """
    best_known = read_best_known()
    for category in CATEGORIES:
        lines = _lines(FOLDER / f"{category}.txt")
        listed = [items.record(category, item) for line in lines for item in items.split(line)]
        known = {key for record in listed for key in _keys(record)}
        leaders = [name for names in best_known[category].values() for name in names]
        leading = set(map(fold, leaders))
        # The best known go first, so that they win any name they share.
        yield from (each for each in listed if leading & _keys(each))
        yield from (items.record(category, name) for name in leaders if fold(name) not in known)
        yield from (each for each in listed if not leading & _keys(each))


def read_best_known() -> BestKnown:
    return _ranking("")


def read_lesser_known() -> BestKnown:
    """The rest of what the computer may play. These name entries, and add none."""
    return _ranking("+")


def _ranking(mark: str) -> BestKnown:
    lists = {each: _by_label(FOLDER / "best_known" / f"{each}.txt") for each in CATEGORIES}
    return {
        category: {label[0]: names for label, names in by_label.items() if label[1:] == mark}
        for category, by_label in lists.items()
    }


def read_common_names() -> dict[str, list[str]]:
    """Those of the commonest words that really are a town or a name."""
    return _by_label(FOLDER / "common_names.txt")


def read_refused() -> dict[str, set[str]]:
    by_category = _by_label(FOLDER / "refused.txt")
    return {category: set(map(fold, words)) for category, words in by_category.items()}


def _keys(record: Record) -> set[str]:
    cores = (split_kind(record.category, name)[1] for name in record.names)
    return set(map(fold, (*record.names, *cores)))


def _by_label(path: Path) -> dict[str, list[str]]:
    """From lines like `A: one, two`."""
    found: dict[str, list[str]] = {}
    for line in _lines(path):
        label, colon, rest = line.partition(":")
        if not colon:
            raise SourceError(f"{path.name}: no colon in {line!r}")
        found.setdefault(label, []).extend(items.split(rest))
    return found


def _lines(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]
