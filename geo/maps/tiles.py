"""How the base map is stored: shapes and names cut into tiles, at three levels of detail."""

import enum
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import msgspec
import numpy as np
from numpy.typing import NDArray

from geo.atlas.archive import read_block
from geo.atlas.grid import Grid

Degrees = NDArray[np.float64]

STEPS_PER_TILE = 4096

# The colour of the ground: a JPEG for each cell.
GROUND_FILE = "map_ground.bin"
GROUND_GRID = Grid(rows=6)
GROUND_TILE_SIDE = 360


@dataclass(frozen=True, slots=True)
class Level:
    file: str
    grid: Grid
    tolerance_deg: float
    # Natural Earth says from which zoom of a web map each feature is worth showing.
    zoom: float


WORLD = Level("map_world.bin", Grid(rows=2), tolerance_deg=0.09, zoom=3)
COUNTRY = Level("map_country.bin", Grid(rows=9), tolerance_deg=0.015, zoom=5)
REGION = Level("map_region.bin", Grid(rows=36), tolerance_deg=0.003, zoom=7.5)
LEVELS = (WORLD, COUNTRY, REGION)


class Layer(enum.IntEnum):
    LAND = 0
    INLAND_SEA = 1
    LAKE = 2
    URBAN = 3
    ROAD = 4
    RIVER = 5
    BORDER = 6


class Name(msgspec.Struct, array_like=True, frozen=True):
    english: str
    spanish: str
    lat: float
    lon: float
    weight: int  # the heavier is written first

    def in_language(self, language: str) -> str:
        return self.spanish if language.startswith("es") else self.english


class Shapes(msgspec.Struct, array_like=True, frozen=True):
    """Lines or rings, end to end. Each corner is stored as its step from the one before."""

    lengths: list[int]
    steps: bytes

    @classmethod
    def of(cls, shapes: Sequence[Degrees], grid: Grid, cell: int) -> "Shapes":
        west, south, east, _ = grid.bounds(cell)
        corners = (np.concatenate(shapes) - (west, south)) * STEPS_PER_TILE / (east - west)
        steps = np.diff(np.rint(corners), axis=0, prepend=0).astype("<i2")
        # Like bytes side by side compress better.
        planes = np.frombuffer(steps.tobytes(), np.uint8).reshape(-1, 4).T
        return cls([len(shape) for shape in shapes], planes.tobytes())

    def corners(self, grid: Grid, cell: int) -> Degrees:
        """Every corner, as a longitude and a latitude in each row."""
        west, south, east, _ = grid.bounds(cell)
        pairs = np.frombuffer(self.steps, np.uint8).reshape(4, -1).T.tobytes()
        steps = np.frombuffer(pairs, "<i2").reshape(-1, 2)
        corners: Degrees = steps.cumsum(axis=0) * (east - west) / STEPS_PER_TILE + (west, south)
        return corners


class Tile(msgspec.Struct, array_like=True):
    layers: dict[Layer, Shapes] = {}
    towns: list[Name] = []
    countries: list[Name] = []


def read_tile(level: Level, cell: int) -> Tile:
    block = read_block(level.file, cell)
    return msgspec.msgpack.decode(block, type=Tile) if block else Tile()


def encode_tiles(tiles: Iterable[Tile]) -> list[bytes]:
    return [b"" if tile == Tile() else msgspec.msgpack.encode(tile) for tile in tiles]
