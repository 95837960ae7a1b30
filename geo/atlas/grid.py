"""Divides the world into equal steps of latitude and longitude, from the north-west corner."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from geo.points import EARTH_RADIUS_M, Point


@dataclass(frozen=True, slots=True)
class Grid:
    rows: int

    @property
    def columns(self) -> int:
        return 2 * self.rows

    @property
    def cells(self) -> range:
        return range(self.rows * self.columns)

    def row_and_column(self, point: Point) -> tuple[int, int]:
        return self._row(point.lat), self._column(point.lon) % self.columns

    def cell_at(self, point: Point) -> int:
        row, column = self.row_and_column(point)
        return row * self.columns + column

    def bounds(self, cell: int) -> tuple[float, float, float, float]:
        """A cell's west, south, east and north edges."""
        row, column = divmod(cell, self.columns)
        step = 180 / self.rows
        west, north = column * step - 180, 90 - row * step
        return west, north - step, west + step, north

    def cells_around(self, point: Point, radius_m: float) -> Iterator[int]:
        """Every cell that the circle may touch, over a pole or the antimeridian too."""
        lat_span, lon_span = spans(point, radius_m)
        columns = range(self._column(point.lon - lon_span), self._column(point.lon + lon_span) + 1)
        for row in range(self._row(point.lat + lat_span), self._row(point.lat - lat_span) + 1):
            for column in columns[: self.columns]:
                yield row * self.columns + column % self.columns

    def _row(self, lat: float) -> int:
        return min(max(math.floor((90 - lat) * self.rows / 180), 0), self.rows - 1)

    def _column(self, lon: float) -> int:
        return math.floor((lon + 180) * self.rows / 180)


def spans(centre: Point, radius_m: float) -> tuple[float, float]:
    """How many degrees of latitude and of longitude a circle reaches from its centre."""
    arc = radius_m / EARTH_RADIUS_M
    if abs(centre.lat) + math.degrees(arc) >= 90:
        return math.degrees(arc), 180
    sine = min(math.sin(arc) / math.cos(math.radians(centre.lat)), 1)
    return math.degrees(arc), math.degrees(math.asin(sine))
