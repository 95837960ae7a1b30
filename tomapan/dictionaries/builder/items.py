"""The notation shared by the supplements and the operator's lists.

Commas part things, slashes part the names of one thing, and irregular plurals follow in brackets:
`măr (meri; mere), porumb/păpușoi`. A spreadsheet's semicolons, tabs and quotes do as commas.
"""

import re

from tomapan.dictionaries.builder.cleaning import MAX_LENGTH, clean
from tomapan.dictionaries.builder.records import LISTED, Record, SourceError

_ITEMS = re.compile(r'(?:\([^()]*\)|[^,;\t"])+')
_ITEM = re.compile(r"(?P<names>[^()]+)(\((?P<plurals>[^()]+)\))?")


def split(line: str) -> list[str]:
    return [item.strip() for item in _ITEMS.findall(line) if item.strip()]


def record(category: str, item: str) -> Record:
    parts = _ITEM.fullmatch(item)
    if not parts:
        raise SourceError(f"{item!r} may have brackets only at its end, round its plurals")
    names = tuple(map(_name, parts["names"].split("/")))
    plurals = tuple(map(_name, split(parts["plurals"] or "")))
    return Record(category, names, LISTED, plurals=plurals, essential=True)


def _name(text: str) -> str:
    if name := clean(text):
        return name
    raise SourceError(f"{text.strip()!r} is not a name of 2 to {MAX_LENGTH} Latin letters")
