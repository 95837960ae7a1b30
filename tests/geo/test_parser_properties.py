import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from openlocationcode import openlocationcode as olc

from geo.parsing import Kind, read_text
from geo.points import distance_m
from tests.geo.strategies import points

SENTENCES = st.sampled_from(["{}", "creo que {} o cerca", "({})", "ronda 3:\n{}", "¡{}!"])
DECIMAL_FORMS = st.sampled_from(
    [
        "{lat}, {lon}",
        "{lat} {lon}",
        "lon {lon} lat {lat}",
        "geo:{lat},{lon}",
        "https://www.google.es/maps/@{lat},{lon},15z",
        "https://maps.apple.com/?ll={lat}%2C{lon}",
        "https://www.openstreetmap.org/#map=9/{lat}/{lon}",
        "https://yandex.com/maps/?ll={lon},{lat}",
    ]
)
PIECES = [
    *"0159.,;-+°'\"NSEWoſİ٣ \n/@?&=#%:[", "40.4168", "lat", "lon", "geo:", "https://", "!3d", "!4d",
    "maps.google.com/", "osm.org/go/", "omaps.app/", "waze.com/ul/h", "q=", "8C9QV6HC+", "V6HC+H6",
]  # fmt: skip


def assert_near(text, point, metres):
    assert distance_m(read_text(text).point, point) < metres


def in_dms(degrees, hemispheres):
    minutes, tenths = divmod(round(abs(degrees) * 36_000), 600)
    return f"{minutes // 60}°{minutes % 60:02}'{tenths / 10:04.1f}\"{hemispheres[degrees < 0]}"


@seed(1)
@settings(max_examples=300)
@given(points, DECIMAL_FORMS, SENTENCES)
def test_any_point_survives_being_written_in_decimals(point, form, sentence):
    text = form.format(lat=f"{point.lat:.6f}", lon=f"{point.lon:.6f}")
    assert_near(sentence.format(text), point, 0.2)


@seed(2)
@given(points, st.sampled_from([", ", " ", "; ", ","]), SENTENCES)
def test_any_point_survives_decimal_commas(point, separator, sentence):
    text = f"{point.lat:.5f}{separator}{point.lon:.5f}".replace(".", ",")
    assert_near(sentence.format(text), point, 2)


@seed(3)
@given(points, st.sampled_from([1, -1]), SENTENCES)
def test_any_point_survives_minutes_and_seconds_in_either_order(point, order, sentence):
    halves = [in_dms(point.lat, "NS"), in_dms(point.lon, "EO")]
    assert_near(sentence.format(" ".join(halves[::order])), point, 3)


@seed(4)
@given(points, SENTENCES)
def test_any_point_survives_as_a_plus_code(point, sentence):
    assert_near(sentence.format(olc.encode(point.lat, point.lon, 11)), point, 5)


@seed(5)
@settings(max_examples=500)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gets_a_consistent_reading(text):
    reading = read_text(text)
    assert (reading.point is not None) == (reading.kind is Kind.POINT)
    assert (reading.url is not None) == (reading.kind is Kind.SHORT_LINK)


@pytest.mark.parametrize("piece", ["1", "1 ", "1,", "1°", "a.", "N 1 ", "-", "https://", "2+", "/"])
def test_a_full_message_of_one_repeated_piece_is_chatter(piece):
    assert read_text(piece * (4096 // len(piece))).kind is Kind.CHATTER
