import math

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from geo.points import EARTH_RADIUS_M, Point, bearing_deg, destination, distance_m, wrap_longitude
from tests.geo.strategies import points

DEGREE_M = EARTH_RADIUS_M * math.pi / 180


@pytest.mark.parametrize(
    ("lat", "lon"), [(90.001, 0), (0, -180.001), (math.nan, 0), (0, math.nan), (0, math.inf)]
)
def test_a_point_must_be_on_earth(lat, lon):
    with pytest.raises(ValueError, match="Not a position"):
        Point(lat, lon)


def test_madrid_is_505_km_from_barcelona():
    assert round(distance_m(Point(40.4168, -3.7038), Point(41.3874, 2.1686)) / 1000) == 505


def test_the_short_way_may_cross_the_antimeridian():
    assert distance_m(Point(0, 179.5), Point(0, -179.5)) == pytest.approx(DEGREE_M)
    assert bearing_deg(Point(0, 179.5), Point(0, -179.5)) == pytest.approx(90)


def test_a_centimetre_is_measured():
    assert distance_m(Point(40, 3), Point(40 + 0.01 / DEGREE_M, 3)) == pytest.approx(0.01, 1e-5)


def test_going_north_past_the_pole_comes_down_the_other_side():
    arrival = destination(Point(89, 10), bearing_deg=0, distance_m=3 * DEGREE_M)
    assert (arrival.lat, arrival.lon) == pytest.approx((88, -170))


@seed(1)
@given(points)
def test_antipodes_are_half_a_circle_apart(a):
    antipode = Point(-a.lat, wrap_longitude(a.lon + 180))
    assert distance_m(a, antipode) == pytest.approx(180 * DEGREE_M, abs=1e-3)


@seed(2)
@given(points, points, points)
def test_distance_is_symmetric_and_no_detour_is_shorter(a, b, c):
    assert distance_m(a, b) == pytest.approx(distance_m(b, a), abs=1e-6)
    assert distance_m(a, b) <= distance_m(a, c) + distance_m(c, b) + 1e-6


@seed(3)
@given(points, st.floats(0, 360), st.floats(1, 19_000_000))
def test_a_destination_lies_at_the_distance_and_bearing_asked(origin, bearing, distance):
    arrival = destination(origin, bearing_deg=bearing, distance_m=distance)
    measured = bearing_deg(origin, arrival)
    assert distance_m(origin, arrival) == pytest.approx(distance, abs=1e-3)
    assert math.remainder(measured - bearing, 360) == pytest.approx(0, abs=1e-4)
    assert 0 <= measured < 360
