"""Which province or state a position is in, and the region that this belongs to."""

import json
import math
from dataclasses import dataclass
from functools import lru_cache

from geo.atlas.archive import read_block
from geo.atlas.countries import country_at, crossings
from geo.atlas.grid import Grid
from geo.points import Point

PROVINCES_FILE = "provinces.bin"
PROVINCES_GRID = Grid(rows=90)

# The outlines are simplified, and leave beaches and harbours outside.
_SHORE_DEG = 0.25

Outline = tuple[str, list[str], list[str], list[list[list[float]]]]


@dataclass(frozen=True, slots=True)
class Province:
    name: str
    region: str  # Andalucía for Sevilla; empty where a country has only one level
    country: str


def province_at(point: Point, language: str, *, country: str | None = None) -> Province | None:
    """The province at a position; None at sea, or where there is no outline.

    Passing the `country` saves looking it up.
    """
    country = country or country_at(point)
    outlines = [each for each in _outlines(PROVINCES_GRID.cell_at(point)) if each[0] == country]
    found = next((each for each in outlines if _holds(each, point)), None)
    if not found:
        near = [each for each in outlines if _gap_deg(each, point) < _SHORE_DEG]
        found = min(near, key=lambda each: _gap_deg(each, point), default=None)
    if not found:
        return None
    code, names, regions, _ = found
    column = language.startswith("es")
    return Province(names[column], regions[column], code)


def _holds(outline: Outline, point: Point) -> bool:
    return sum(crossings(ring, point.lat, point.lon) for ring in outline[3]) % 2 == 1


def _gap_deg(outline: Outline, point: Point) -> float:
    corners = (corner for ring in outline[3] for corner in ring)
    return min((math.dist(corner, (point.lon, point.lat)) for corner in corners), default=math.inf)


@lru_cache(maxsize=16)
def _outlines(cell: int) -> list[Outline]:
    """Each is a country, its names and its region's in English and Spanish, and its rings."""
    outlines: list[Outline] = json.loads(read_block(PROVINCES_FILE, cell) or b"[]")
    return outlines
