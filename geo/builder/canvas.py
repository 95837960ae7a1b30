"""Paints, spreads and packs world rasters."""

from collections.abc import Iterable, Sequence
from enum import Enum

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from geo.atlas.archive import pack_blocks
from geo.atlas.grid import Grid, spans
from geo.atlas.rasters import TILE_SIDE
from geo.points import Point

Cells = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Ring = Sequence[Sequence[float]]  # longitude and latitude pairs
Polygon = Sequence[Ring]  # the outline, then its holes

UNKNOWN = 255


def code_of(member: Enum) -> int:
    return list(type(member)).index(member)


def paint_polygons(grid: Grid, polygons: Iterable[Polygon]) -> Mask:
    image = Image.new("1", (grid.columns, grid.rows))
    draw = ImageDraw.Draw(image)
    scale = grid.rows / 180
    # Largest first, so that no hole erases an island inside it.
    for polygon in sorted(polygons, key=lambda rings: -len(rings[0])):
        for index, ring in enumerate(polygon):
            corners = [((lon + 180) * scale, (90 - lat) * scale) for lon, lat in ring]
            # The outline keeps an islet that is smaller than a cell.
            draw.polygon(corners, fill=int(index == 0), outline=1)
    return np.array(image)


def paint_circles(grid: Grid, circles: Iterable[tuple[Point, float]]) -> Mask:
    """A mask of the cells that these circles cover.

    Each circle is a centre and a radius in metres. Its centre's cell is always painted.
    """
    image = Image.new("1", (grid.columns, grid.rows))
    draw = ImageDraw.Draw(image)
    for centre, radius_m in circles:
        row, column = grid.row_and_column(centre)
        down, across = (round(span * grid.rows / 180) for span in spans(centre, radius_m))
        draw.ellipse((column - across, row - down, column + across, row + down), fill=1)
        draw.point((column, row), fill=1)
    return np.array(image)


def widen(mask: Mask, steps: int) -> Mask:
    for _ in range(steps):
        mask = mask | np.roll(mask, 1, axis=1) | np.roll(mask, -1, axis=1)
        mask[1:] |= mask[:-1].copy()
        mask[:-1] |= mask[1:].copy()
    return mask


def spread(cells: Cells, *, into: Mask, steps: int) -> None:
    """Gives unknown cells of the mask a neighbour's value, up to `steps` cells away."""
    height, width = cells.shape
    for _ in range(steps):
        is_unknown = cells == UNKNOWN
        rows, columns = np.nonzero(is_unknown & into & widen(~is_unknown, 1))
        if not len(rows):
            return
        neighbours = [
            cells[np.clip(rows + down, 0, height - 1), (columns + across) % width]
            for down in (-1, 0, 1)
            for across in (-1, 0, 1)
        ]
        cells[rows, columns] = np.min(neighbours, axis=0)


def pack_raster(cells: Cells) -> bytes:
    height, width = cells.shape
    tiles = (
        cells[top : top + TILE_SIDE, left : left + TILE_SIDE].tobytes()
        for top in range(0, height, TILE_SIDE)
        for left in range(0, width, TILE_SIDE)
    )
    return pack_blocks(tile[:1] if tile.count(tile[0]) == len(tile) else tile for tile in tiles)
