import pytest

from geo.atlas import continent_at, country_area_km2, country_at, country_name, region_name
from geo.points import Point
from tests.geo import landmarks as at


@pytest.mark.parametrize(
    ("point", "country"),
    [
        pytest.param(at.SEVILLE, "ES", id="Seville"),
        pytest.param(at.TEIDE, "ES", id="the Canaries"),
        pytest.param(Point(35.889, -5.32), "ES", id="Ceuta"),
        pytest.param(at.KOUROU, "GF", id="French Guiana"),
        pytest.param(at.VATICAN, "VA", id="the Vatican"),
        pytest.param(Point(41.89, 12.492), "IT", id="Rome"),
        pytest.param(Point(36.14, -5.35), "GI", id="Gibraltar"),
        pytest.param(Point(44.95, 34.1), "UA", id="Crimea"),
        pytest.param(Point(21.03, 105.85), "VN", id="Hanoi"),
        pytest.param(Point(-22.972, -43.18), "BR", id="the water off Copacabana"),
        pytest.param(Point(38.165, -0.48), "ES", id="the islet of Tabarca"),
        pytest.param(Point(3.61, 72.72), "MV", id="a Maldivian reef"),
        pytest.param(Point(53.5, 108.2), "RU", id="Lake Baikal"),
        pytest.param(Point(-16.8, 180), "FJ", id="Taveuni from the west"),
        pytest.param(Point(-16.8, -180), "FJ", id="Taveuni from the east"),
        pytest.param(at.SOUTH_POLE, "AQ", id="the South Pole"),
    ],
)
def test_land_and_inshore_water_belong_to_a_country(point, country):
    assert country_at(point) == country


@pytest.mark.parametrize(
    ("point", "sea"),
    [
        (at.MID_ATLANTIC, "Océano Atlántico"),
        (Point(41.1, -9.3), "Océano Atlántico"),  # 50 km off Porto
        (Point(0, 0), "Océano Atlántico"),
        (at.MID_MEDITERRANEAN, "Mar Mediterráneo"),
        (Point(42.8, 15.2), "Mar Mediterráneo"),
        (Point(42, 51), "Mar Caspio"),
        (Point(30, 180), "Océano Pacífico"),
        (Point(90, 0), "Océano Ártico"),
    ],
)
def test_open_sea_has_a_name_but_no_country_or_continent(point, sea):
    assert (country_at(point), continent_at(point), region_name(point, "es")) == (None, None, sea)


@pytest.mark.parametrize(
    ("point", "continent", "region"),
    [
        (at.SEVILLE, "EU", "Europa"),
        (at.TEIDE, "AF", "África"),
        (at.KOUROU, "SA", "América del Sur"),
        (at.WAIKIKI, "OC", "Oceanía"),
        (at.EASTER_ISLAND, "OC", "Oceanía"),
        (at.KRASNOYARSK, "AS", "Asia"),
        (Point(41.008, 28.98), "EU", "Europa"),  # Istanbul, to either side of the Bosphorus
        (Point(40.99, 29.03), "AS", "Asia"),
        (Point(19.43, -99.13), "NA", "América del Norte"),
        (Point(9.93, -84.08), "NA", "América Central"),
        (Point(23.13, -82.38), "NA", "Caribe"),
        (at.SOUTH_POLE, "AN", "Antártida"),
    ],
)
def test_a_region_follows_geography_not_government(point, continent, region):
    assert (continent_at(point), region_name(point, "es")) == (continent, region)


def test_names_follow_the_language_asked_for():
    assert [country_name("ES", language) for language in ("es", "en")] == ["España", "Spain"]
    assert region_name(at.SEVILLE, "en") == "Europe"


def test_tiny_countries_are_told_from_small_ones():
    tiny = ["VA", "MC", "GI", "SM", "NR", "TV", "MO", "BM", "AI", "SX"]
    small = ["LI", "MT", "AD", "MV", "JE", "SG"]
    assert [code for code in tiny + small if 0 < country_area_km2(code) < 100] == tiny
