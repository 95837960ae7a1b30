"""Positions on a spherical Earth, and the distances and directions between them."""

import math
from dataclasses import dataclass

EARTH_RADIUS_M = 6_371_008.8


@dataclass(frozen=True, slots=True)
class Point:
    """A latitude and a longitude, in degrees."""

    lat: float
    lon: float

    def __post_init__(self) -> None:
        # NaN fails every comparison, so this refuses it too.
        if not (-90 <= self.lat <= 90 and -180 <= self.lon <= 180):
            raise ValueError(f"Not a position on Earth: {self.lat}, {self.lon}")


def distance_m(a: Point, b: Point) -> float:
    """The great-circle distance."""
    east, north, up = _seen_from(a, b)
    # Unlike acos and asin, atan2 keeps its precision both next door and at the antipodes.
    return EARTH_RADIUS_M * math.atan2(math.hypot(east, north), up)


def bearing_deg(a: Point, b: Point) -> float:
    """The direction in which to leave `a` for `b`: clockwise from north, in [0, 360)."""
    east, north, _ = _seen_from(a, b)
    # Adding a turn first stops a tiny negative angle from rounding up to 360.
    return (math.degrees(math.atan2(east, north)) + 360) % 360


def destination(origin: Point, *, bearing_deg: float, distance_m: float) -> Point:
    """Where a great circle leads. At a pole, bearings count from the origin's own meridian."""
    lat, bearing = math.radians(origin.lat), math.radians(bearing_deg)
    arc = distance_m / EARTH_RADIUS_M
    east = math.sin(arc) * math.sin(bearing)
    north = math.sin(arc) * math.cos(bearing)
    outward = math.cos(arc) * math.cos(lat) - north * math.sin(lat)
    polar = math.cos(arc) * math.sin(lat) + north * math.cos(lat)
    lon = origin.lon + math.degrees(math.atan2(east, outward))
    return Point(math.degrees(math.atan2(polar, math.hypot(east, outward))), wrap_longitude(lon))


def wrap_longitude(lon: float) -> float:
    """The same meridian, between -180 and 180."""
    return math.remainder(lon, 360)


def _seen_from(a: Point, b: Point) -> tuple[float, float, float]:
    """The unit vector of `b` along the east, north and up axes at `a`."""
    lat_a, lat_b = math.radians(a.lat), math.radians(b.lat)
    lon = math.radians(b.lon - a.lon)
    outward = math.cos(lat_b) * math.cos(lon)
    return (
        math.cos(lat_b) * math.sin(lon),
        math.cos(lat_a) * math.sin(lat_b) - math.sin(lat_a) * outward,
        math.sin(lat_a) * math.sin(lat_b) + math.cos(lat_a) * outward,
    )
