"""GeoNames' dumps: places (allCountries, RO, cities500) and, if given, alternateNamesV2."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from tomapan.dictionaries.builder.cleaning import without_mere_kind
from tomapan.dictionaries.builder.importers.fetching import Fetcher
from tomapan.dictionaries.builder.records import OBSCURE, Record, SourceError, fame_of_population
from tomapan.dictionaries.builder.spellings import likely_spellings

DUMPS = (
    "https://download.geonames.org/export/dump/allCountries.zip",
    "https://download.geonames.org/export/dump/alternateNamesV2.zip",
)

_PLACE_COLUMNS = 19
_NAME_COLUMNS = (8, 10)
_NOT_DATA = ("readme.txt", "iso-languagecodes.txt")
_BY_FEATURE_CODE = {
    **dict.fromkeys(("PPL", "PPLC", "PPLG", "PPLA", "PPLA2", "PPLA3", "PPLA4"), "oras"),
    **dict.fromkeys(("MT", "MTS", "PK", "PKS", "VLC"), "munte"),
    **dict.fromkeys(("STM", "LK", "LKS", "LKN", "RSV", "SEA", "OCN", "GULF", "STRT"), "apa"),
}
_HOME = ("RO", "MD")
_SMALLEST_TOWN = 1000
# The dump has millions of brooks and hills. Abroad, only those named in many languages count.
_FEWEST_SPELLINGS = 8


def read(locations: Sequence[str], fetcher: Fetcher) -> Iterator[Record]:
    with ExitStack() as stack:
        paths = {each: stack.enter_context(fetcher.file(each)) for each in locations}
        romanian: dict[str, list[str]] = defaultdict(list)
        places = []
        for location, path in paths.items():
            if len(next(_rows(location, path), ())) == _PLACE_COLUMNS:
                places.append(location)
                continue
            fetcher.report(f"names in {location}")
            for _, place, language, name, preferred, *_ in _rows(location, path):
                if language == "ro":
                    romanian[place].insert(0 if preferred else len(romanian[place]), name)
        for location in places:
            fetcher.report(f"places in {location}")
            rows = _rows(location, paths[location])
            yield from filter(None, (_record(row, romanian.get(row[0], [])) for row in rows))


def _record(row: Sequence[str], romanian: Sequence[str]) -> Record | None:
    category = _BY_FEATURE_CODE.get(row[7])
    if category is None:
        return None
    others, population = row[3].split(","), int(row[14] or 0)
    if category == "oras":
        notable, fame = population >= _SMALLEST_TOWN, fame_of_population(population)
    else:
        notable, fame = len(others) >= _FEWEST_SPELLINGS, OBSCURE + min(len(others), 60) / 20
    if not (notable or romanian or row[8] in _HOME):
        return None
    names = tuple(map(without_mere_kind, (*romanian, row[1])))
    return Record(category, names, fame, likely_spellings(names, others))


def _rows(location: str, path: Path) -> Iterator[list[str]]:
    widths: tuple[int, ...] = (_PLACE_COLUMNS, *_NAME_COLUMNS)
    for number, line in enumerate(_lines(path), 1):
        row = line.rstrip("\r\n").split("\t")
        if len(row) in widths:
            widths = (len(row),)
            yield row
        elif line.strip():
            raise SourceError(f"{location}, line {number}, is not a row of a GeoNames dump")


def _lines(path: Path) -> Iterator[str]:
    if not zipfile.is_zipfile(path):
        with path.open(encoding="utf-8-sig") as file:
            yield from file
        return
    with zipfile.ZipFile(path) as archive:
        for member in archive.namelist():
            if member not in _NOT_DATA:
                with io.TextIOWrapper(archive.open(member), encoding="utf-8") as file:
                    yield from file
