import pytest

from geo.parsing import Kind, read_text


def assert_reads(text, lat, lon, *, within=1e-4):
    reading = read_text(text)
    assert reading.kind is Kind.POINT
    assert (reading.point.lat, reading.point.lon) == pytest.approx((lat, lon), abs=within)
