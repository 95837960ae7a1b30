"""The file of one category and letter, which static/tomapan/js/dictionary/parse.js reads too.

A line of JSON, then a line per entry: its name, then its other folded keys after bars. A leading
number stands for that many characters of the previous name or key.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os.path import commonprefix

import msgspec

from tomapan.dictionaries.categories import KINDS, NAMING_KINDS
from tomapan.dictionaries.folding import fold

RANKED = 150
_SHARED = re.compile(r"\d+")


class Header(msgspec.Struct, frozen=True, rename="camel"):
    category: str
    letter: str
    entries: int
    ranked: int
    kinds: tuple[str, ...]
    naming_kinds: tuple[str, ...]
    # How many of the ranked a child would know. The first release's files do not say.
    well_known: int | None = None
    # Real words, folded and parted by spaces, that only look like typos of the ranked.
    lookalikes: str | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing. Its id is the same for all its names under one letter."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Dictionary:
    header: Header
    ranked: list[Entry]
    by_key: dict[str, Entry]


def file_name(category: str, letter: str) -> str:
    return f"{category}-{letter.lower()}.txt"


def write(
    category: str,
    letter: str,
    by_fame: Sequence[tuple[str, Sequence[str]]],
    *,
    ranked: int = RANKED,
    well_known: int = RANKED,
    lookalikes: Iterable[str] = (),
) -> str:
    """A file's text, from each entry's name and keys."""
    ranked = min(ranked, RANKED, len(by_fame))
    kinds = KINDS[category], NAMING_KINDS.get(category, ())
    hints = min(well_known, ranked), " ".join(sorted(lookalikes))
    header = Header(category, letter, len(by_fame), ranked, *kinds, *hints)
    lines = [msgspec.json.encode(header).decode()]
    previous_name = ""
    # Past the ranked entries, alphabetical order compresses far better.
    for name, keys in (*by_fame[:ranked], *sorted(by_fame[ranked:])):
        own_key = fold(name)
        chain = [own_key, *sorted(set(keys) - {own_key})]
        lines.append("|".join([_shorten(name, previous_name), *map(_shorten, chain[1:], chain)]))
        previous_name = name
    return "\n".join(lines) + "\n"


def parse(text: str) -> Dictionary:
    first, *lines = text.split("\n")
    dictionary = Dictionary(msgspec.json.decode(first, type=Header), ranked=[], by_key={})
    if lines[-1:] != [""] or len(lines) - 1 != dictionary.header.entries:
        raise ValueError("incomplete dictionary")
    name = ""
    for line in lines[:-1]:
        short_name, *short_keys = line.split("|")
        name = _expand(short_name, name)
        entry = Entry(key := fold(name), name)
        if len(dictionary.ranked) < dictionary.header.ranked:
            dictionary.ranked.append(entry)
        dictionary.by_key[key] = entry
        for short_key in short_keys:
            key = _expand(short_key, key)
            dictionary.by_key[key] = entry
    return dictionary


def _shorten(text: str, previous: str) -> str:
    shared = len(commonprefix([text, previous]))  # noqa: RUF071 (letters, not a path)
    # The 2 of K2 must not run into the number.
    while shared and text[shared : shared + 1].isdigit():
        shared -= 1
    return f"{shared}{text[shared:]}" if shared else text


def _expand(short: str, previous: str) -> str:
    shared = _SHARED.match(short)
    return previous[: int(shared[0])] + short[shared.end() :] if shared else short
