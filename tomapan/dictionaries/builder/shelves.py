"""Sorts a category's things by letter, and each letter by fame."""

import gzip
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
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
    # How many lead that the computer may play, and how many of those a child would know.
    ranked: int = files.RANKED
    well_known: int = files.RANKED
    lookalikes: frozenset[str] = frozenset()

    @cached_property
    def text(self) -> bytes:
        entries = [(line.name, line.keys) for line in self.by_fame]
        return files.write(
            self.category,
            self.letter,
            entries,
            ranked=self.ranked,
            well_known=self.well_known,
            lookalikes=self.lookalikes,
        ).encode()

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.text, mtime=0)


def shelve(
    catalogue: Catalogue,
    best_known: Mapping[str, Sequence[str]],
    lesser_known: Mapping[str, Sequence[str]] | None = None,
) -> list[Shelf]:
    """A category's shelves, one for each letter.

    Given `lesser_known`, nothing is ranked but what the two lists name.
    """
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
        best = best_known.get(letter, ())
        leaders = _leaders(catalogue, lines, [*best, *(lesser_known or {}).get(letter, ())])
        others = [line for thing, line in lines.items() if thing not in leaders]
        shelf = Shelf(catalogue.category, letter, [*leaders.values(), *others])
        if lesser_known is not None:
            well_known = sum(line.name in best for line in leaders.values())
            shelf = replace(shelf, ranked=len(leaders), well_known=well_known)
        shelves.append(shelf)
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
