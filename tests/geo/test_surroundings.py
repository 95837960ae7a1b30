import math
from itertools import product

import pytest

from geo.atlas import (
    Climate,
    Relief,
    Settlement,
    Shore,
    Surroundings,
    describe_surroundings,
    surroundings,
)
from geo.points import Point
from tests.geo import landmarks as at


@pytest.mark.parametrize(
    ("point", "phrase"),
    [
        (at.SEVILLE, "zona urbana de interior, a poca altitud, con clima mediterráneo"),
        (at.WAIKIKI, "zona urbana de costa, a poca altitud, con clima tropical"),
        (Point(23, 12), "zona rural de interior, a media altitud, con clima desértico"),
        (
            at.SOUTH_POLE,
            "zona rural de interior, a gran altitud, con clima polar o de alta montaña",
        ),
        (at.MID_ATLANTIC, "mar abierto, con clima subtropical"),
        (Point(90, 0), "mar abierto, en aguas polares"),
    ],
)
def test_surroundings_are_told_in_broad_bands(point, phrase):
    assert describe_surroundings(surroundings(point), "es") == phrase


def test_a_photos_own_altitude_beats_the_map():
    assert surroundings(at.SEVILLE, altitude_m=700).relief is Relief.UPLAND
    assert surroundings(at.TEIDE, altitude_m=20).relief is Relief.LOWLAND


@pytest.mark.parametrize("altitude_m", [None, 0, -9000, 11_000, math.nan])
def test_a_missing_or_impossible_altitude_is_left_to_the_map(altitude_m):
    assert surroundings(at.TEIDE, altitude_m=altitude_m).relief is Relief.HIGHLAND


@pytest.mark.parametrize("language", ["es", "en"])
def test_any_surroundings_on_land_have_a_phrase_of_their_own(language):
    variants = list(product([Shore.COAST, Shore.INLAND], Relief, Settlement, Climate))
    phrases = {describe_surroundings(Surroundings(*variant), language) for variant in variants}
    assert len(phrases) == len(variants)
