import sqlite3
from contextlib import closing

import pytest
from django.db import OperationalError, connection, transaction

from bot import heartbeats
from config import sqlite
from tests.stage import START

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="about SQLite's lock")


@pytest.fixture
def rival(transactional_db):
    """Another process, in the middle of a write."""
    with closing(sqlite3.connect(connection.settings_dict["NAME"], isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other


@pytest.mark.parametrize("write", [heartbeats.beat, transaction.atomic(heartbeats.beat)])
def test_a_writer_keeps_asking_until_the_lock_is_free(rival, monkeypatch, write):
    naps = []

    def nap(seconds):
        naps.append(seconds)
        if len(naps) == 50:
            rival.commit()

    monkeypatch.setattr(sqlite, "sleep", nap)
    write("web", now=START)
    assert (heartbeats.last_beat("web"), naps) == (START, [0.001] * 50)


def test_a_lock_that_is_never_freed_is_an_error(rival, monkeypatch):
    monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0)
    with pytest.raises(OperationalError, match="locked"):
        heartbeats.beat("web", now=START)
