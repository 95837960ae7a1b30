"""Sorts a category's things by letter, and each letter by fame."""

import gzip
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from tomapan.dictionaries import files
from tomapan.dictionaries.builder.merging import Catalogue, Name, Thing
from tomapan.dictionaries.builder.records import SourceError
from tomapan.dictionaries.categories import LETTERS


@dataclass(frozen=True, slots=True)
class Line:
    thing: Thing
    name: str
    keys: list[str]


@dataclass(frozen=True)
class Shelf:
    category: str
    letter: str
    by_fame: Sequence[Line]

    @cached_property
    def text(self) -> bytes:
        entries = [(line.name, line.keys) for line in self.by_fame]
        return files.write(self.category, self.letter, entries).encode()

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.text, mtime=0)


def shelve(catalogue: Catalogue, best_known: Mapping[str, Sequence[str]]) -> list[Shelf]:
    usual: dict[str, dict[Thing, Line]] = defaultdict(dict)
    secondary: dict[str, dict[Thing, Line]] = defaultdict(dict)
    for thing in catalogue.things:
        for letter, line in _lines(catalogue, thing).items():
            # Dunărea is famous, but not as Istru.
            is_usual = thing.names[0].core[0].upper() == letter
            (usual if is_usual else secondary)[letter][thing] = line

    shelves = []
    for letter in LETTERS:
        lines = usual[letter] | secondary[letter]
        leaders = _leaders(catalogue, lines, best_known.get(letter, ()))
        others = [line for thing, line in lines.items() if thing not in leaders]
        shelves.append(Shelf(catalogue.category, letter, [*leaders.values(), *others]))
    return shelves


def _lines(catalogue: Catalogue, thing: Thing) -> dict[str, Line]:
    lines: dict[str, Line] = {}
    for name in thing.names:
        for letter, key in name.plays():
            if catalogue.owner(key) is thing:
                lines.setdefault(letter, Line(thing, name.text, [])).keys.append(key)
    for alias in thing.aliases:
        if (line := lines.get(alias[0].upper())) and catalogue.owner(alias) is thing:
            line.keys.append(alias)
    return lines


def _leaders(
    catalogue: Catalogue, lines: Mapping[Thing, Line], names: Sequence[str]
) -> dict[Thing, Line]:
    leaders: dict[Thing, Line] = {}
    for text in names:
        key = Name.of(catalogue.category, text).key
        thing = catalogue.owner(key)
        if thing is None or thing not in lines or key not in lines[thing].keys:
            raise SourceError(f"best known {catalogue.category}: {text} is under the wrong letter")
        leaders.setdefault(thing, Line(thing, text, lines[thing].keys))
    return leaders
