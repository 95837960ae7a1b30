from datetime import datetime

import pytest
from PIL.ExifTags import GPS

from photobank.imaging import inspect
from tests.photobank.imaging.files import FORMATS, photo, xmp_packet
from tests.pictures import ZERO_OVER_ZERO, picture

EVENING = datetime.fromisoformat("2024-07-01T20:15:30")
NOON_XMP = xmp_packet(DateTimeOriginal="2024-07-01T12:00:00.25+02:00")
LATE_GPS = {GPS.GPSDateStamp: "2024:07:01", GPS.GPSTimeStamp: (23, 30, 5.5)}


def taken_at(**tags):
    time = inspect(picture(1, **tags)).taken_at
    return time and time.isoformat()


@pytest.mark.parametrize("kind", FORMATS)
def test_exif_gives_the_wall_time_in_every_format(kind):
    assert inspect(photo(kind, taken_at=EVENING)).taken_at == EVENING


def test_exif_comes_first_then_xmp():
    assert taken_at(taken_at=EVENING, xmp=NOON_XMP, gps=LATE_GPS) == "2024-07-01T20:15:30"
    assert taken_at(xmp=NOON_XMP, gps=LATE_GPS) == "2024-07-01T12:00:00"


def test_a_time_in_utc_is_converted_to_the_clock_of_the_place():
    assert taken_at(gps=LATE_GPS) == "2024-07-02T01:30:05"
    assert taken_at(xmp=xmp_packet(CreateDate="2024-01-01T12:00Z")) == "2024-01-01T13:00:00"


@pytest.mark.parametrize("unset", ["0000:00:00 00:00:00", "    :  :     :  :  ", "2024:02:30 1"])
def test_an_unset_clock_is_passed_over(unset):
    assert taken_at(taken_at=unset) is None
    assert taken_at(taken_at=unset, xmp=NOON_XMP) == "2024-07-01T12:00:00"


@pytest.mark.parametrize(
    "flaw",
    [
        {GPS.GPSLatitude: None},
        {GPS.GPSDateStamp: None},
        {GPS.GPSDateStamp: "1970:01:01"},
        {GPS.GPSDateStamp: "9999:12:31"},
        {GPS.GPSTimeStamp: (ZERO_OVER_ZERO,) * 3},
    ],
)
def test_a_gps_time_needs_a_place_a_likely_date_and_a_clock(flaw):
    assert taken_at(gps={**LATE_GPS, **flaw}) is None
