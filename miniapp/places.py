"""The map's search and its labels. They know nothing of any round, so they can give none away."""

import math
from collections.abc import Iterable
from functools import cache
from itertools import islice
from typing import NamedTuple

from geo import atlas, names
from geo.atlas.towns import TOWNS_GRID, Town, towns_in
from geo.points import Point, distance_m

RESULTS = 6
LABELS = 150
# A town this wide has about 60,000 people.
CITY_RADIUS_M = 2000
# Over a wider view, only cities are labelled.
VILLAGES_WITHIN_M = 150_000
TOWN_ZOOM, STREET_ZOOM = 9, 15
DEGREE_M = 111_000
# At zoom 0, a phone's map shows about this far from its centre.
WORLD_KM = 20_000


class Found(NamedTuple):
    name: str
    detail: str
    lat: float
    lon: float
    zoom: int


def search(text: str, language: str, reach: names.Reach | None = None) -> list[Found]:
    """Places of that very name, those within `reach` first, and then similar names."""
    places = [*names.find(text, reach)[: RESULTS - 1], *names.suggest(text, reach, limit=RESULTS)]
    return [_named(place, language) for place in islice(dict.fromkeys(places), RESULTS)]


def labels(centre: Point, radius_m: float, language: str) -> list[Found]:
    """The largest towns around, the largest first."""
    towns: Iterable[Town] = cities()
    if radius_m <= VILLAGES_WITHIN_M:
        cells = TOWNS_GRID.cells_around(centre, radius_m)
        around = (town for cell in cells for town in towns_in(cell, lambda *_: True))
        towns = sorted(around, key=lambda town: -town.radius_m)
    level = (town for town in towns if abs(town.point.lat - centre.lat) * DEGREE_M <= radius_m)
    near = (town for town in level if distance_m(centre, town.point) <= radius_m)
    return [found(town, language) for town in islice(near, LABELS)]


def found(town: Town, language: str) -> Found:
    name = town.spanish if language == "es" else town.english
    country = atlas.country_name(town.country, language)
    return Found(name, country, round(town.point.lat, 4), round(town.point.lon, 4), TOWN_ZOOM)


@cache
def cities() -> list[Town]:
    """The world's large towns, the largest first."""
    large = (
        town
        for cell in TOWNS_GRID.cells
        for town in towns_in(cell, lambda _lat, _lon, radius_m: radius_m >= CITY_RADIUS_M)
    )
    return sorted(large, key=lambda town: -town.radius_m)


def _named(place: names.NamedPlace, language: str) -> Found:
    name = place.name(language)
    detail = names.label_of(place, language).removeprefix(name).removeprefix(", ")
    zoom = min(STREET_ZOOM, int(math.log2(WORLD_KM / max(place.radius_km, 0.5))))
    return Found(name, detail, place.point.lat, place.point.lon, zoom)
