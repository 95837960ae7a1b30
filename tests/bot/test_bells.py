import os
import queue

import pytest
from django.db import connection, transaction

from bot import bells, heartbeats, jobs, outbox
from games.tasks import advance_game

pytestmark = pytest.mark.django_db(transaction=True)


def listening(bell):
    while bell.wait(0):
        pass
    return bell


@pytest.mark.parametrize(
    ("bell", "work"),
    [
        (bells.OUTBOX, lambda: outbox.send(outbox.Address(1), "a")),
        (bells.TIMERS, lambda: jobs.run_at(heartbeats.LONG_AGO, advance_game, 1)),
        (bells.SLOW_JOBS, lambda: jobs.run_slowly(advance_game, 1)),
        (bells.SLOW_JOBS, lambda: jobs.run_in_turn(advance_game, 1, lane=jobs.UPLOADS, turn_of=1)),
    ],
)
def test_new_work_rings_once_it_is_committed_and_not_if_it_is_undone(bell, work):
    listening(bell)
    with transaction.atomic():
        work()
        transaction.set_rollback(True)
    assert not bell.wait(0)
    with transaction.atomic():
        work()
        work()
        assert not bell.wait(0)
    assert bell.wait(30)
    assert not bell.wait(0)


def test_a_ring_reaches_a_listener_on_another_connection():
    bell, heard = bells.Bell("test"), queue.SimpleQueue()
    with bell.calling(lambda: heard.put(True)):
        for _ in range(600):  # until the thread is listening
            bells.Bell("test").ring_on_commit()
            try:
                heard.get(timeout=0.05)
                return
            except queue.Empty:
                continue
    pytest.fail("no ring was heard")


@pytest.mark.skipif(connection.vendor != "sqlite", reason="about named pipes")
def test_without_pipes_or_a_listener_ringing_does_no_harm(monkeypatch):
    def unsupported(*_):
        raise OSError("Operation not supported")

    monkeypatch.setattr(os, "mkfifo", unsupported)
    bell = bells.Bell("unheard")
    bell.ring_on_commit()
    assert not bell.wait(0)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="about named pipes")
def test_a_file_in_the_pipes_place_is_replaced(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (tmp_path / ".topos_copied.pipe").touch()
    bell = listening(bells.Bell("copied"))
    bell.ring_on_commit()
    assert [bell.wait(0), bell.wait(0)] == [True, False]
