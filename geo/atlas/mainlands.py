"""The middle and the extent of a country's mainland."""

import json
from functools import cache
from typing import NamedTuple

from geo.atlas.archive import DATA_DIR
from geo.points import Point

MAINLANDS_FILE = "mainlands.json"


class Mainland(NamedTuple):
    lat: float
    lon: float
    west: float
    south: float
    east: float
    north: float

    @property
    def middle(self) -> Point:
        return Point(self.lat, self.lon)

    def spans(self, point: Point) -> bool:
        return self.south <= point.lat <= self.north and self.west <= point.lon <= self.east


def mainland_of(country: str) -> Mainland | None:
    """A country's mainland; None for an archipelago."""
    figures = _mainlands().get(country)
    return Mainland(*figures) if figures else None


@cache
def _mainlands() -> dict[str, list[float]]:
    mainlands: dict[str, list[float]] = json.loads((DATA_DIR / MAINLANDS_FILE).read_bytes())
    return mainlands
