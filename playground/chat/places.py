"""The map's place search and its labels, from the offline atlas."""

import statistics
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from geo import atlas
from geo.atlas.countries import countries
from geo.atlas.gazetteer import towns_mentioned
from geo.atlas.towns import TOWNS_GRID, Town, towns_in
from geo.points import Point, distance_m
from playground.demo import fixtures

RESULTS = 7
LABELS = 150
# A town this wide has about 60,000 people. Smaller ones are found only by their whole name.
CITY_RADIUS_M = 2000
# Over a wider view, only cities are labelled.
VILLAGES_WITHIN_M = 150_000
LANDMARK_ZOOM, TOWN_ZOOM, COUNTRY_ZOOM = 10, 9, 5


class Found(NamedTuple):
    name: str
    detail: str
    lat: float
    lon: float
    zoom: int


def search(text: str, language: str) -> list[Found]:
    """Cities of that very name, the postcards' landmarks, countries, then other towns by size."""
    wanted = _folded(text)
    if len(wanted.strip()) < 2:
        return []
    namesakes = sorted(towns_mentioned(text), key=lambda town: -town.radius_m)
    cities = [
        _found(town, language)
        for town in namesakes
        # The gazetteer also finds Sydney in "Sydney Opera House".
        if town.radius_m >= CITY_RADIUS_M and wanted in _folded(town.spanish, town.english)
    ]
    by_prefix = (_found(town, language) for town, names in _cities_by_name() if wanted in names)
    found = [
        *cities[:2],
        *_landmarks(wanted, language),
        *islice(_countries(wanted, language), 2),
        *islice(by_prefix, RESULTS - 2),
        *(_found(town, language) for town in namesakes),
    ]
    return list(dict.fromkeys(found))[:RESULTS]


def labels(centre: Point, radius_m: float, language: str) -> list[Found]:
    """The largest towns around, the largest first."""
    towns: Iterable[Town] = _cities()
    if radius_m <= VILLAGES_WITHIN_M:
        cells = TOWNS_GRID.cells_around(centre, radius_m)
        around = (town for cell in cells for town in towns_in(cell, lambda *_: True))
        towns = sorted(around, key=lambda town: -town.radius_m)
    near = (town for town in towns if distance_m(centre, town.point) <= radius_m)
    return [_found(town, language) for town in islice(near, LABELS)]


def _landmarks(wanted: str, language: str) -> Iterator[Found]:
    for card in fixtures.postcards():
        if wanted in _folded(*card.name.values()):
            where = atlas.place_label(Point(card.lat, card.lon), language)
            yield Found(card.name[language], where, card.lat, card.lon, LANDMARK_ZOOM)


def _countries(wanted: str, language: str) -> Iterator[Found]:
    for code, facts in countries().items():
        if wanted not in _folded(*facts["names"].values()):
            continue
        if points := [town.point for town in _cities() if town.country == code]:
            lat = statistics.median(point.lat for point in points)
            lon = statistics.median(point.lon for point in points)
            region = atlas.region_name(points[0], language)
            yield Found(atlas.country_name(code, language), region, lat, lon, COUNTRY_ZOOM)


def _found(town: Town, language: str) -> Found:
    name = town.spanish if language == "es" else town.english
    country = atlas.country_name(town.country, language)
    return Found(name, country, round(town.point.lat, 4), round(town.point.lon, 4), TOWN_ZOOM)


@cache
def _cities() -> list[Town]:
    cities = (
        town
        for cell in TOWNS_GRID.cells
        for town in towns_in(cell, lambda _lat, _lon, radius_m: radius_m >= CITY_RADIUS_M)
    )
    return sorted(cities, key=lambda town: -town.radius_m)


@cache
def _cities_by_name() -> list[tuple[Town, str]]:
    return [(town, _folded(town.spanish, town.english)) for town in _cities()]


def _folded(*names: str) -> str:
    """Without case or accents, and with a space before each word, so `in` matches its start."""
    letters = unicodedata.normalize("NFKD", " ".join(names).casefold())
    plain = "".join(c if c.isalnum() else " " for c in letters if not unicodedata.combining(c))
    return "".join(f" {word}" for word in plain.split())
