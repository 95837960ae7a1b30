"""Lets a process pay for opening the atlas at start-up, not inside its first transaction."""

from geo.atlas.labels import place_label
from geo.atlas.regions import region_name
from geo.atlas.terrain import surroundings
from geo.points import Point

_ON_LAND = Point(40.4, -3.7)
_AT_SEA = Point(30, -40)


def warm() -> None:
    # Between them, these two touch every file and the translation catalogue.
    for point in (_ON_LAND, _AT_SEA):
        place_label(point, "es")
        region_name(point, "es")
        surroundings(point)
