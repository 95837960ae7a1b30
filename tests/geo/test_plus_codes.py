import pytest
from openlocationcode import openlocationcode as olc

from geo.parsing import Kind, read_text
from tests.geo.readings import assert_reads


@pytest.mark.parametrize(
    "text",
    [
        "8c9qv6hc+h6",
        "es 8C9QV6HC+H6, seguro",
        "https://plus.codes/8C9QV6HC+H6",
        "plus.codes/8C9QV6HC%2BH6",
        "https://plus.codes/V6HC+H6,Córdoba,España",
        "https://www.google.com/maps/place/8C9QV6HC%2BH6",
        "https://www.google.com/maps/place/8C9QV6HC+H6",
        "https://maps.google.com/?q=8C9QV6HC+H6",
        "https://www.google.com/maps/search/V6HC%2BH6+C%C3%B3rdoba",
        "V6HC+H6 Córdoba, España",
        "V6HC+H6 Córdoba",
        "v6hc+h6, 14003 cordoba, Spain",
        "Córdoba V6HC+H6",
    ],
)
def test_a_plus_code_is_a_point(text):
    assert_reads(text, 37.87894, -4.77944)


@pytest.mark.parametrize("town", ["Córdoba", "Córdoba, Argentina"])
def test_a_short_code_finds_the_right_one_of_two_namesakes(town):
    assert_reads(f"{olc.encode(-31.4167, -64.1833)[4:]} {town}", -31.4167, -64.1833)


@pytest.mark.parametrize(
    ("address", "lat", "lon"),
    [
        ("Palermo, Buenos Aires", -34.58, -58.42),
        ("Salamanca, Madrid", 40.42, -3.68),
        ("Triana, Sevilla", 37.38, -6.0),
        ("La Candelaria, Bogotá", 4.598, -74.076),
        ("Centro, Madrid, España", 40.4168, -3.7038),
        ("Mar del Plata, Buenos Aires", -38.0, -57.55),
        ("Melbourne, Victoria", -37.81, 144.96),
        ("Ronda, Málaga", 36.74, -5.166),
    ],
)
def test_a_short_code_tells_a_district_or_province_from_the_town(address, lat, lon):
    point = read_text(f"{olc.encode(lat, lon)[4:]} {address}").point
    assert (point.lat, point.lon) == pytest.approx((lat, lon), abs=1e-3)


def test_a_padded_code_is_the_centre_of_its_area():
    assert_reads("8C9QV600+", 37.875, -4.775)


@pytest.mark.parametrize("text", ["V6HC+H6", "V6HC+H6 Xyzzyville", "XX9QV6HC+H6", "8C9QV6HC+H"])
def test_a_code_that_cannot_be_placed_is_malformed(text):
    assert read_text(text).kind is Kind.MALFORMED


def test_a_short_link_is_preferred_to_a_short_code():
    assert read_text("V6HC+H6 Córdoba https://maps.app.goo.gl/abc").kind is Kind.SHORT_LINK
