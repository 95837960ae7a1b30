from datetime import datetime

import pytest

from geo.atlas import local_time
from tests.geo import landmarks as at


@pytest.mark.parametrize(
    ("point", "utc", "local"),
    [
        (at.SEVILLE, "2024-01-15T12:00Z", "2024-01-15T13:00"),
        (at.SEVILLE, "2024-07-15T12:00Z", "2024-07-15T14:00"),
        (at.SEVILLE, "2024-07-15T12:00", "2024-07-15T14:00"),
        (at.TEIDE, "2024-07-15T12:00Z", "2024-07-15T13:00"),
        (at.WAIKIKI, "2024-01-01T05:00Z", "2023-12-31T19:00"),
        (at.MID_ATLANTIC, "2024-07-15T12:00Z", "2024-07-15T09:00"),
    ],
)
def test_local_time_is_what_the_clocks_there_showed(point, utc, local):
    assert local_time(point, datetime.fromisoformat(utc)) == datetime.fromisoformat(local)
