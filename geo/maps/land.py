"""The base map: land, water, roads and borders."""

import io
from collections.abc import Iterator
from itertools import accumulate, pairwise

from PIL import Image, ImageDraw, ImageFilter

from geo.atlas.archive import read_block
from geo.maps import tiles
from geo.maps.pen import FINE, Pen, paint
from geo.maps.tiles import GROUND_FILE, GROUND_GRID, GROUND_TILE_SIDE, Layer, Level, Tile
from geo.maps.viewport import Viewport

_SEA, _SHALLOWS, _COAST = "#a5cde6", "#d3ebf5", "#6c9fc0"
_URBAN = "#e2d3c3"
_LINES = {
    Layer.ROAD: ("#fffdf6", 2),
    Layer.RIVER: ("#8fbfdf", 1.5),
    Layer.BORDER: ("#9a8aa3", 2),
}
_HAIRLINE = 1
_SHALLOWS_BLUR = 12
_STRIP_HEIGHT = 8
# A level serves until its simplification would show by more than this many pixels.
_ROUGHEST_PX = 1.2


class BaseMap:
    def __init__(self, view: Viewport) -> None:
        self.view = view
        self.level = _level_for(view)
        self.tiles: list[tuple[Tile, int, float]] = [
            (tiles.read_tile(self.level, cell), cell, turn)
            for cell, turn in view.cells(self.level.grid)
        ]

    def draw(self) -> Pen:
        size = (self.view.width, self.view.height)
        land = self._mask({Layer.LAND: 255, Layer.INLAND_SEA: 0, Layer.LAKE: 0})
        ground = _ground(self.view)
        paint(ground, _URBAN, self._mask({Layer.URBAN: 210}))

        shallows = land.reduce(4).filter(ImageFilter.GaussianBlur(_SHALLOWS_BLUR / 4))
        image = Image.new("RGB", size, _SEA)
        paint(image, _SHALLOWS, shallows.resize(size, Image.Resampling.BILINEAR))
        # The land, spread by a pixel, shows round its own edge as the coastline.
        paint(image, _COAST, land.filter(ImageFilter.BoxBlur(1)).point(lambda v: v * 3))
        image.paste(ground, mask=land)

        pen = Pen(image)
        for layer, (colour, width) in _LINES.items():
            for line in self._shapes(layer):
                pen.trace(line, colour, _HAIRLINE if self.level is tiles.WORLD else width)
        return pen

    def _mask(self, fills: dict[Layer, int]) -> Image.Image:
        mask = Image.new("L", (self.view.width * FINE, self.view.height * FINE))
        draw = ImageDraw.Draw(mask)
        for layer, fill in fills.items():
            for ring in self._shapes(layer):
                draw.polygon(ring, fill)
        return mask.reduce(FINE)

    def _shapes(self, layer: Layer) -> Iterator[list[float]]:
        for tile, cell, turn in self.tiles:
            if shapes := tile.layers.get(layer):
                pixels = self.view.pixels(shapes.corners(self.level.grid, cell), turn) * FINE
                flat = pixels.round().ravel().tolist()
                for start, end in pairwise(accumulate(shapes.lengths, initial=0)):
                    yield flat[2 * start : 2 * end]


def _level_for(view: Viewport) -> Level:
    smooth = (
        level
        for level in tiles.LEVELS
        if level.tolerance_deg * view.pixels_per_degree <= _ROUGHEST_PX
    )
    return next(smooth, tiles.REGION)


def _ground(view: Viewport) -> Image.Image:
    """The ground's tiles, laid side by side and stretched strip by strip into the projection."""
    per_degree = GROUND_TILE_SIDE * GROUND_GRID.rows / 180
    shrink = next((each for each in (4, 2) if per_degree / each >= view.pixels_per_degree), 1)
    side, per_degree = GROUND_TILE_SIDE // shrink, per_degree / shrink

    corners = {
        (cell, GROUND_GRID.bounds(cell)[0] + turn): GROUND_GRID.bounds(cell)[3]
        for cell, turn in view.cells(GROUND_GRID)
    }
    west, north = min(lon for _, lon in corners), max(corners.values())
    columns, rows = len({lon for _, lon in corners}), len(set(corners.values()))
    sheet = Image.new("RGB", (columns * side, rows * side))
    for (cell, lon), lat in corners.items():
        tile = Image.open(io.BytesIO(read_block(GROUND_FILE, cell)))
        tile.draft("RGB", (side, side))
        sheet.paste(tile, (round((lon - west) * per_degree), round((north - lat) * per_degree)))

    left, right = ((lon - west) * per_degree for lon in (view.west, view.east))
    ground = Image.new("RGB", (view.width, view.height))
    for y in range(0, view.height, _STRIP_HEIGHT):
        top, bottom = (
            min((north - view.latitude_at(edge)) * per_degree, sheet.height)
            for edge in (y, y + _STRIP_HEIGHT)
        )
        strip = (view.width, _STRIP_HEIGHT)
        ground.paste(sheet.resize(strip, box=(left, top, right, bottom)), (0, y))
    return ground
