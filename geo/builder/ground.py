"""The colour of the results map's land: tinted by climate, and shaded by its slopes."""

import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from geo.atlas.archive import pack_blocks
from geo.atlas.terrain import Climate
from geo.builder.canvas import Cells
from geo.maps.tiles import GROUND_GRID, GROUND_TILE_SIDE

_TINTS = {
    Climate.TROPICAL: (196, 224, 180),
    Climate.DESERT: (246, 232, 200),
    Climate.SEMI_ARID: (237, 232, 200),
    Climate.MEDITERRANEAN: (225, 231, 196),
    Climate.SUBTROPICAL: (211, 229, 191),
    Climate.TEMPERATE: (212, 231, 197),
    Climate.CONTINENTAL: (214, 229, 208),
    Climate.POLAR: (240, 242, 240),
}
_BLENDING_CELLS = 3
# A rise of this much from one cell to the next gets most of the light, or of the shade.
_STEEP_M = 700
_SHADE = 0.16
_QUALITY = 88


def pack_ground(climates: Cells, metres: NDArray[np.int32]) -> bytes:
    side = GROUND_TILE_SIDE
    zones = Image.fromarray(climates)
    zones.putpalette([channel for climate in Climate for channel in _TINTS[climate]])
    tints = zones.resize((GROUND_GRID.columns * side, GROUND_GRID.rows * side)).convert("RGB")
    blended = np.asarray(tints.filter(ImageFilter.GaussianBlur(_BLENDING_CELLS)))
    # Lit from the north-west, as maps are.
    southward, eastward = np.gradient(np.maximum(metres, 0).astype(np.float32))
    light = np.tanh((southward + eastward) / _STEEP_M) * _SHADE
    lit = blended * (1 + np.where(light > 0, light / 2, light))[..., None]
    ground = Image.fromarray(lit.clip(0, 255).astype(np.uint8))
    corners = (divmod(cell, GROUND_GRID.columns) for cell in GROUND_GRID.cells)
    return pack_blocks(
        _jpeg(ground.crop((column * side, row * side, (column + 1) * side, (row + 1) * side)))
        for row, column in corners
    )


def _jpeg(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=_QUALITY, optimize=True)
    return file.getvalue()
