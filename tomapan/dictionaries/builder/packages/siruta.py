"""Every Romanian town, commune and village."""

import csv
from collections.abc import Iterator

from tomapan.dictionaries.builder.packages.locations import Locations
from tomapan.dictionaries.builder.records import Record

# By the register's type of unit. A Romanian town is better known than a foreign one of its size.
_FAME = {"1": 6.9, "4": 6.5, "9": 6.5, "2": 5.9, "17": 5.9, "3": 4.4, "22": 4.4}
_VILLAGE_FAME = 4.0
_COUNTIES_AND_SECTORS = {"40", "6"}
_SMALL_WORDS = {"de", "din", "la", "lui", "pe", "sub", "cu", "cel", "cea", "peste", "după"}


def read(locations: Locations) -> Iterator[Record]:
    with locations.python("sirutalib", "siruta.csv").open(encoding="utf-8-sig") as file:
        for row in csv.DictReader(file, delimiter=";"):
            if row["TIP"] not in _COUNTIES_AND_SECTORS:
                name = row["DENLOC"].removeprefix("MUNICIPIUL ").removeprefix("ORAȘ ")
                fame = _FAME.get(row["TIP"], _VILLAGE_FAME)
                yield Record("oras", (_title(name),), fame, essential=True)


def _title(name: str) -> str:
    first, *rest = name.lower().split()
    return " ".join([first.title(), *(w if w in _SMALL_WORDS else w.title() for w in rest)])
