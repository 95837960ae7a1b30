import subprocess
import sys

from django.conf import settings
from hypothesis import given, seed
from hypothesis import strategies as st

from geo import atlas
from geo.atlas.grid import Grid
from geo.points import destination
from tests.geo.strategies import points

WARM_AND_LIST_HEAVY_MODULES = """
import sys, django, django.conf
django.conf.settings.configure(INSTALLED_APPS=["geo"])
django.setup()
from geo import atlas, parsing
atlas.warm()
print([name for name in ("numpy", "PIL", "timezonefinder") if name in sys.modules])
"""


@seed(1)
@given(points, st.sampled_from(["es", "en"]))
def test_everywhere_has_a_label_a_region_and_surroundings(point, language):
    country = atlas.country_at(point)
    region = atlas.region_name(point, language)
    ending = atlas.country_name(country, language) if country else region
    assert ending
    assert atlas.place_label(point, language).endswith(ending)
    assert atlas.describe_surroundings(atlas.surroundings(point), language)
    assert (atlas.continent_at(point) is None) == (country is None)


@seed(2)
@given(points, st.floats(0, 360), st.floats(1, 300_000))
def test_the_cells_around_a_point_hold_everything_within_reach(centre, bearing, distance):
    grid = Grid(rows=180)
    reached = destination(centre, bearing_deg=bearing, distance_m=distance)
    cells = list(grid.cells_around(centre, distance + 1))
    assert grid.cell_at(reached) in cells
    assert len(cells) == len(set(cells))


def test_look_ups_load_no_heavy_library():
    command = [sys.executable, "-c", WARM_AND_LIST_HEAVY_MODULES]
    assert subprocess.check_output(command, cwd=settings.BASE_DIR, text=True) == "[]\n"
