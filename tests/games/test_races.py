"""Real threads on real connections, released together."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import QuerySet
from django.db.transaction import TransactionManagementError

from bot import dispatch, prepared, updates
from games import sql, tasks
from games.models import Guess, Result
from games.rules import timeline
from games.services import clock
from tests.cast import said

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*jobs):
    barrier = threading.Barrier(len(jobs))

    def run(job):
        try:
            connection.ensure_connection()
            barrier.wait(10)
            job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        list(pool.map(run, jobs))


def arrivals(stage):
    """A job for each waiting update, as if each had reached a different web process."""
    now = stage.clock.now
    decoded = [updates.decode(json.dumps(update)) for update in stage.telegram.take_updates()]
    return [lambda u=update: dispatch.handle(u, None, answers=(), now=now) for update in decoded]


@pytest.fixture
def playing(friends, stage):
    friends.start_guessing()
    stage.held = True
    return friends


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite lets in one writer at a time")
@pytest.mark.parametrize(("locks", "counted"), [(True, 1), (False, 2)])
def test_it_is_the_lock_that_keeps_two_guesses_apart(playing, stage, monkeypatch, locks, counted):
    both_have_looked, too_soon = threading.Barrier(2), timeline.too_soon

    def look_and_linger(*args, **kwargs):
        with suppress(threading.BrokenBarrierError):
            both_have_looked.wait(1 if locks else 30)
        return too_soon(*args, **kwargs)

    monkeypatch.setattr(timeline, "too_soon", look_and_linger)
    if not locks:
        monkeypatch.setattr(QuerySet, "select_for_update", lambda rows, **options: rows)
        monkeypatch.setattr(sql, "locked_game", prepared.Select(sql.locked_game.twin))  # anew
    playing.guess(playing.ana, 1_000)
    playing.guess(playing.ana, 2_000)
    at_once(*arrivals(stage))
    assert Guess.objects.count() == counted


def test_of_one_players_simultaneous_guesses_one_counts(playing, stage):
    pins = [playing.guess(playing.ana, 1_000 * number) for number in range(1, 5)]
    at_once(*arrivals(stage))
    stage.settle()
    assert Guess.objects.count() == sum(bool(pin.reaction) for pin in pins) == 1
    assert len(said(playing.ana.private, "no cuenta")) == 3


def test_simultaneous_hits_close_the_borders_once(playing, stage):
    for player, metres in ((playing.ana, 30), (playing.beto, 20), (playing.carla, 10)):
        playing.guess(player, metres)
    at_once(*arrivals(stage))
    playing.finish_round()
    assert len(playing.said("Cierre de fronteras")) == 1
    assert playing.points() == {"Ana": 6250, "Beto": 6000, "Carla": 6500}


def test_an_update_delivered_twice_at_once_is_handled_once(playing, stage):
    playing.guess(playing.ana, 1_000)
    at_once(*arrivals(stage) * 3)
    stage.settle()
    assert Guess.objects.count() == 1
    assert not said(playing.ana.private, "no cuenta")


def test_a_guess_racing_the_deadline_is_scored_if_and_only_if_it_is_acknowledged(playing, stage):
    stage.wait(179.999)
    stage.held = True
    pin = playing.guess(playing.ana, 5_000)
    game_id, deadline = playing.game.pk, stage.clock.now + timedelta(milliseconds=1)
    at_once(*arrivals(stage), *[lambda: tasks.advance_game(game_id, clock=lambda: deadline)] * 2)
    stage.wait(1)
    outcome = playing.points()["Ana"], pin.reaction, len(said(playing.ana.private, "terminado"))
    assert outcome in {(5_336, "👀", 0), (0, None, 1)}
    assert (Result.objects.count(), len(playing.said("📋"))) == (3, 1)


def test_a_game_cannot_be_locked_outside_a_transaction(stage):
    with pytest.raises(TransactionManagementError), clock.active_game(pk=1, now=stage.clock.now):
        pass
