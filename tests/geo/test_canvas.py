import numpy as np

from geo.atlas import archive
from geo.atlas.grid import Grid
from geo.atlas.rasters import Raster
from geo.builder.canvas import UNKNOWN, pack_raster, paint_polygons, spread, widen
from geo.points import Point

GRID = Grid(rows=360)


def square(lon, lat, side):
    return [(lon, lat), (lon + side, lat), (lon + side, lat + side), (lon, lat + side), (lon, lat)]


def test_what_the_builder_paints_is_what_the_atlas_reads(tmp_path, monkeypatch):
    island_with_a_lake = [square(10, 10, 20), square(15, 15, 10)]
    islet = [square(-100.3, -40.3, 0.01)]
    land = paint_polygons(GRID, [island_with_a_lake, islet])
    (tmp_path / "painted.bin").write_bytes(pack_raster(land.astype(np.uint8)))
    monkeypatch.setattr(archive, "DATA_DIR", tmp_path)

    raster = Raster("painted.bin", GRID)
    probes = [Point(12, 12), Point(20, 20), Point(-40.3, -100.3), Point(-90, 180)]
    assert [raster.at(point) for point in probes] == [1, 0, 1, 0]


def test_widening_wraps_round_the_world_but_not_over_the_poles():
    mask = np.zeros((3, 4), bool)
    mask[0, 0] = True
    assert widen(mask, 1).tolist() == [[1, 1, 0, 1], [1, 1, 0, 1], [0, 0, 0, 0]]


def test_a_value_spreads_only_through_the_mask():
    cells = np.array([[7, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN]], np.uint8)
    spread(cells, into=np.array([[1, 1, 0, 1, 0]], bool), steps=9)
    assert cells.tolist() == [[7, 7, UNKNOWN, UNKNOWN, UNKNOWN]]
