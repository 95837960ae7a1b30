"""Towns and countries' areas, from GeoNames. The corrections here are model-written."""

import gettext
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from geo.atlas.archive import pack_blocks
from geo.atlas.towns import MAX_RADIUS_M, TOWNS_GRID, Town, pack_cell, radius_for
from geo.builder.sources import Sources
from geo.points import Point, distance_m

_DISSOLVED_COUNTRIES = {"AN", "CS"}
# GeoNames rounds these down to nothing, or counts their waters.
_AREAS_KM2 = {"AI": 91, "MC": 2, "MO": 33, "SX": 34, "UM": 34, "VA": 0.44}

_CITY_POPULATION = 100_000
_DISTRICT_SHARE = 1 / 3
_CITY_CORE = 0.65


@dataclass(frozen=True, slots=True)
class Locality:
    town: Town
    population: int
    province: str
    other_names: tuple[str, ...] = ()


def read_areas(sources: Sources) -> dict[str, float]:
    countries = json.loads(sources.geonames("countries").read_bytes())
    return {
        code: _AREAS_KM2.get(code, country["areakm2"])
        for code, country in sorted(countries.items())
        if code not in _DISSOLVED_COUNTRIES
    }


def read_populations(sources: Sources) -> dict[str, int]:
    countries = json.loads(sources.geonames("countries").read_bytes())
    return {code: country["population"] for code, country in countries.items()}


def read_localities(sources: Sources) -> list[Locality]:
    """Every place of about 500 people or more, the largest first."""
    english, spanish = (_names(sources.town_names(language)) for language in ("en", "es"))
    localities = []
    for key, row in sorted(json.loads(sources.geonames("cities500").read_bytes()).items()):
        town = Town(
            english=_translated(english, key) or row["name"],
            spanish=_translated(spanish, key) or row["name"],
            country=row["countrycode"],
            point=Point(row["latitude"], row["longitude"]),
            radius_m=radius_for(row["population"]),
        )
        other_names = (row["name"], *row["alternatenames"])
        localities.append(Locality(town, row["population"], row["admin1code"], other_names))
    return sorted(localities, key=lambda locality: -locality.population)


def without_districts(localities: Iterable[Locality]) -> Iterator[Locality]:
    """The localities, less the districts of cities.

    The source lists "Paris 15 Vaugirard" like any town, and it would hide Paris.
    """
    cities_near: dict[int, list[Locality]] = defaultdict(list)
    for locality in localities:
        point = locality.town.point
        if any(_is_district(locality, city) for city in cities_near[TOWNS_GRID.cell_at(point)]):
            continue
        yield locality
        if locality.population >= _CITY_POPULATION:
            for cell in TOWNS_GRID.cells_around(point, MAX_RADIUS_M):
                cities_near[cell].append(locality)


def pack_towns(towns: Sequence[Town]) -> bytes:
    by_cell: dict[int, list[Town]] = defaultdict(list)
    for town in towns:
        by_cell[TOWNS_GRID.cell_at(town.point)].append(town)
    return pack_blocks(pack_cell(cell, by_cell[cell]) for cell in TOWNS_GRID.cells)


def _is_district(part: Locality, city: Locality) -> bool:
    if (part.town.country, part.province) != (city.town.country, city.province):
        return False
    reach = distance_m(part.town.point, city.town.point) / city.town.radius_m
    if part.town.english.startswith(f"{city.town.english} "):
        return reach < 2
    return reach < _CITY_CORE and part.population < city.population * _DISTRICT_SHARE


def _names(path: Path) -> gettext.GNUTranslations:
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)


def _translated(names: gettext.GNUTranslations, key: str) -> str | None:
    name = names.gettext(key)
    return None if name == key else name
