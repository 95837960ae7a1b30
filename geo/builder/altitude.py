"""Relief bands, from the altitude map in pvlib."""

import h5py
import numpy as np
from numpy.typing import NDArray

from geo.atlas.rasters import RELIEF
from geo.atlas.terrain import HIGHLAND_FROM_M, UPLAND_FROM_M, Relief
from geo.builder.canvas import Cells, code_of
from geo.builder.sources import Sources
from geo.points import Point

_NO_DATA = 255
_STEP_M = 28
_LOWEST_M = -450


def read_metres(sources: Sources) -> NDArray[np.int32]:
    with h5py.File(sources.altitude()) as file:
        steps = file["Altitude"][:]
    return np.where(steps == _NO_DATA, 0, steps.astype(np.int32) * _STEP_M + _LOWEST_M)


def relief(metres: NDArray[np.int32]) -> Cells:
    cells = np.full(metres.shape, code_of(Relief.LOWLAND), np.uint8)
    cells[metres >= UPLAND_FROM_M] = code_of(Relief.UPLAND)
    cells[metres >= HIGHLAND_FROM_M] = code_of(Relief.HIGHLAND)
    # The map ends short of the South Pole, and what it leaves out is the polar plateau.
    last_mapped_row, _ = RELIEF.grid.row_and_column(Point(-85, 0))
    cells[last_mapped_row:] = code_of(Relief.HIGHLAND)
    return cells
