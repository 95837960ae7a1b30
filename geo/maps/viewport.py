"""Which part of the world a panel shows, in Mercator's projection."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from geo.atlas.grid import Grid
from geo.maps.tiles import Degrees
from geo.points import EARTH_RADIUS_M, Point, wrap_longitude

XY = tuple[float, float]

METRES_PER_DEGREE = math.radians(EARTH_RADIUS_M)
_FARTHEST_LATITUDE = 85
# Closer than this, the coasts would be a few straight lines.
_NARROWEST_M = 120_000
_MARGIN_X, _MARGIN_Y = 170, 110


@dataclass(frozen=True)
class Viewport:
    """The part of the world that a panel shows.

    Longitudes run on past 180, so that the antimeridian is a meridian like any other.
    """

    width: int
    height: int
    focus: Point
    west: float
    top: float  # in Mercator's degrees
    pixels_per_degree: float

    @classmethod
    def around(cls, focus: Point, others: Sequence[Point], width: int, height: int) -> "Viewport":
        lons = [focus.lon, *(_beside(focus, point) for point in others)]
        ys = [_mercator(point.lat) for point in (focus, *others)]
        narrowest = _NARROWEST_M / _metres_per_degree(focus)
        scale = min(
            width / narrowest,
            (width - 2 * _MARGIN_X) / max(max(lons) - min(lons), 1e-9),
            (height - 2 * _MARGIN_Y) / max(max(ys) - min(ys), 1e-9),
        )
        west = (min(lons) + max(lons) - width / scale) / 2
        top = (min(ys) + max(ys) + height / scale) / 2
        return cls(width, height, focus, west, top, scale)

    @classmethod
    def framing(cls, focus: Point, corners: Sequence[XY], side: int, *, margin: int) -> "Viewport":
        """A square around longitudes and latitudes, however close that takes it."""
        lons, ys = [lon for lon, _ in corners], [_mercator(lat) for _, lat in corners]
        scale = (side - 2 * margin) / max(max(lons) - min(lons), max(ys) - min(ys))
        west = (min(lons) + max(lons) - side / scale) / 2
        return cls(side, side, focus, west, (min(ys) + max(ys) + side / scale) / 2, scale)

    @property
    def east(self) -> float:
        return self.west + self.width / self.pixels_per_degree

    @property
    def metres_per_pixel(self) -> float:
        """The scale at the focus: Mercator's changes with latitude."""
        return _metres_per_degree(self.focus) / self.pixels_per_degree

    def locate(self, point: Point) -> XY:
        """A point's pixel, going the short way round from the focus."""
        return self.pixel(_beside(self.focus, point), point.lat)

    def pixel(self, lon: float, lat: float) -> XY:
        scale = self.pixels_per_degree
        return (lon - self.west) * scale, (self.top - _mercator(lat)) * scale

    def pixels(self, corners: Degrees, turn: float) -> Degrees:
        # Unclamped, so that Antarctica reaches the foot of a map that shows the pole.
        ys = np.degrees(np.arcsinh(np.tan(np.radians(corners[:, 1].clip(-89.999, 89.999)))))
        offsets = np.column_stack([corners[:, 0] + turn - self.west, self.top - ys])
        return offsets * self.pixels_per_degree

    def latitude_at(self, y: float) -> float:
        mercator = self.top - y / self.pixels_per_degree
        return math.degrees(math.atan(math.sinh(math.radians(mercator))))

    def cells(self, grid: Grid) -> Iterator[tuple[int, float]]:
        """Each cell in view, and the degrees to add to its longitudes."""
        step = 180 / grid.rows
        first, last = (
            grid.row_and_column(Point(self.latitude_at(y), 0))[0] for y in (0, self.height)
        )
        for column in range(int((self.west + 180) // step), int((self.east + 180) // step) + 1):
            turns, within = divmod(column, grid.columns)
            for row in range(first, last + 1):
                yield row * grid.columns + within, 360 * turns


def _beside(focus: Point, point: Point) -> float:
    return focus.lon + wrap_longitude(point.lon - focus.lon)


def _mercator(lat: float) -> float:
    return math.degrees(math.asinh(math.tan(math.radians(_clamped(lat)))))


def _metres_per_degree(point: Point) -> float:
    return METRES_PER_DEGREE * math.cos(math.radians(_clamped(point.lat)))


def _clamped(lat: float) -> float:
    return max(-_FARTHEST_LATITUDE, min(lat, _FARTHEST_LATITUDE))
