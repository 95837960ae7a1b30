"""The morning's sweep against all else that locks a group's rows. A deadlock raises an error."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from bot.models import Group, Player
from bot.services import roster, upgrades
from daily import tasks
from daily.models import DailyPhoto
from games.services import clock, lobby
from photobank.models import Photo
from photobank.services import bank, moderation
from rankings.privacy import erasure

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite lets in one writer at a time"),
]


def someone_waits_for_a_lock():
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_stat_clear_snapshot()")
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity"
            " WHERE datname = current_database() AND wait_event_type = 'Lock'"
        )
        return bool(cursor.fetchone())


def interrupt(job, *, after, by):
    """Hold `job` after its first statement that contains `after`, until `by` waits or is done."""
    rivals = []

    def rival():
        try:
            with transaction.atomic():
                by()
        finally:
            connection.close()

    def hold(execute, sql, *rest):
        outcome = execute(sql, *rest)
        if after in sql and not rivals:
            rivals.append(pool.submit(rival))
            while not (rivals[0].done() or someone_waits_for_a_lock()):
                time.sleep(0.005)
        return outcome

    with ThreadPoolExecutor(1) as pool, connection.execute_wrapper(hold):
        job()
    rivals[0].result()


def erase_the_source(group, now):
    erasure.erase(Player.objects.get(name="Dani"), now=now)


def remove_the_bot(group, now):
    roster.lose_group(group, now=now)


def upgrade(group, now):
    upgrades.upgrade(old_id=group.chat_id, new_id=-1_000_000_000_777, now=now)


def remove_the_photos(group, now):
    ids = list(group.photos.values_list("pk", flat=True))
    moderation.remove(group=group, ids=ids, reason="", now=now)


def start_the_game(group, now):
    with clock.open_lobby(group=group, now=now) as game:
        lobby.start_early(game, now)


@pytest.fixture
def group(club, stage):
    """Its daily photo is due, from the bank, while a lobby is open."""
    club.stock()
    club.press("Activar")
    stage.jump(club.seconds_until(15, 8, 59) + 50)
    club.open_lobby(club.beto, club.carla)
    stage.jump(11)
    return Group.objects.get()


@pytest.mark.parametrize(
    ("rival", "state"),
    [
        (erase_the_source, "void"),
        (remove_the_bot, "void"),
        (remove_the_photos, "void"),
        (upgrade, "sending"),
    ],
)
def test_what_comes_in_the_middle_of_a_sweep_waits_for_it(group, stage, rival, state):
    interrupt(
        lambda: tasks.sweep(clock=stage.clock),
        after='FOR UPDATE OF "daily_plan"',
        by=lambda: rival(group, stage.clock.now),
    )
    assert DailyPhoto.objects.get().state == state


@pytest.fixture
def same_draw(monkeypatch):
    """Every draw wants the oldest photo that it can see."""
    monkeypatch.setattr("games.rules.draw.draw", lambda tiers, **_: min(next(filter(None, tiers))))


def test_a_game_that_starts_in_the_middle_of_a_sweep_gets_another_photo(group, stage, same_draw):
    interrupt(
        lambda: tasks.sweep(clock=stage.clock),
        after='UPDATE "photobank_photo"',
        by=lambda: start_the_game(group, stage.clock.now),
    )
    assert DailyPhoto.objects.get().photo != group.games.get().round.photo


def test_and_so_does_one_that_starts_in_the_middle_of_a_withdrawal(group, stage, same_draw):
    oldest, now = Photo.objects.earliest("pk"), stage.clock.now
    interrupt(
        transaction.atomic(
            lambda: bank.withdraw(player=oldest.source, photo_id=oldest.pk, now=now)
        ),
        after='UPDATE "photobank_photo"',
        by=lambda: start_the_game(group, now),
    )
    assert group.games.get().round.photo != oldest
