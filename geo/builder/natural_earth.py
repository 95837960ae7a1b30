"""Land, urban areas and seas, from Natural Earth."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import shapefile

from geo.atlas import rasters
from geo.atlas.regions import Waters
from geo.builder.canvas import UNKNOWN, Cells, Mask, Polygon, code_of, paint_polygons, spread
from geo.builder.sources import Sources

# Model-written. Any sea not listed takes the name of the nearest one that is, by water.
_SEAS = {
    Waters.ATLANTIC: "North Atlantic Ocean, South Atlantic Ocean, Sargasso Sea, Labrador Sea, "
    "Norwegian Sea, English Channel, Inner Seas, Straits of Florida, Scotia Sea",
    Waters.PACIFIC: "North Pacific Ocean, South Pacific Ocean, South China Sea, Java Sea, "
    "Banda Sea, Arafura Sea, Bering Sea, Golfo de Panamá",
    Waters.INDIAN: "INDIAN OCEAN, Gulf of Aden, Gulf of Oman, Andaman Sea, Strait of Malacca, "
    "Timor Sea",
    Waters.ARCTIC: "Arctic Ocean, Barents Sea, Greenland Sea, Baffin Bay, Hudson Bay, Chukchi Sea",
    Waters.SOUTHERN: "SOUTHERN OCEAN",
    Waters.MEDITERRANEAN: "Mediterranean Sea, Aegean Sea, Strait of Gibraltar",
    Waters.BLACK: "Black Sea",
    Waters.CASPIAN: "Caspian Sea",
    Waters.BALTIC: "Baltic Sea",
    Waters.NORTH: "North Sea",
    Waters.RED: "Red Sea",
    Waters.CARIBBEAN: "Caribbean Sea",
    Waters.GULF_OF_MEXICO: "Gulf of Mexico",
    Waters.PERSIAN_GULF: "Persian Gulf",
}


def land(sources: Sources) -> Mask:
    """A mask of the world's land.

    Lakes and Antarctica's ice shelves count as land; the Caspian does not.
    """
    ground = _polygons(sources.natural_earth("physical", "land"))
    ice = _polygons(sources.natural_earth("physical", "antarctic_ice_shelves_polys"))
    return paint_polygons(rasters.SHORE.grid, ground) | paint_polygons(rasters.SHORE.grid, ice)


def urban_areas(sources: Sources) -> Mask:
    areas = _polygons(sources.natural_earth("cultural", "urban_areas"))
    return paint_polygons(rasters.SETTLEMENT.grid, areas)


def waters(sources: Sources) -> Cells:
    grid = rasters.WATERS.grid
    path = sources.natural_earth("physical", "geography_marine_polys")
    cells = np.full((grid.rows, grid.columns), UNKNOWN, np.uint8)
    for name, seas in _SEAS.items():
        cells[paint_polygons(grid, _polygons(path, seas.split(", ")))] = code_of(name)
    spread(cells, into=paint_polygons(grid, _polygons(path)), steps=grid.rows)
    # The land is filled too, since a narrow strait can fall between these wide cells.
    spread(cells, into=np.ones(cells.shape, np.bool_), steps=grid.rows)
    return cells


def _polygons(path: Path, names: list[str] | None = None) -> Iterator[Polygon]:
    with shapefile.Reader(path) as reader:
        for item in reader.iterShapeRecords():
            if item.record["featurecla"] == "Null island":  # a made-up square at 0, 0
                continue
            if item.shape.points and (names is None or item.record["name"] in names):
                geometry: dict[str, Any] = item.shape.__geo_interface__
                coordinates = geometry["coordinates"]
                yield from [coordinates] if geometry["type"] == "Polygon" else coordinates
