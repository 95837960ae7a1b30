"""Today's code opens what each release stored, and plays on.

These tests look at names, figures and the record, so that wording and order are free to change.
"""

import re
from datetime import timedelta

import pytest
from django_q.models import OrmQ, Schedule

from bot.models import Group, Heartbeat, Outgoing
from games import tasks
from games.models import Game, Rating
from medals.catalogue import BY_KEY
from medals.models import MedalGrant
from photobank.models import Photo
from rankings.models import Month, Totals
from tests.cast import SEVILLA, off
from tests.rankings.duels import assert_duels_match_the_record
from tests.released.conftest import read_history
from tests.tomapan.relay.conftest import relay  # noqa: F401 (a fixture)
from tests.tomapan.relay.sockets import Phone
from tomapan.models import Room

UPGRADE_TAKES = timedelta(seconds=20)


@pytest.fixture
def chats(recording, stage):
    """The site is up again, and has yet to do anything."""
    stage.clock.now = recording.stopped_at + UPGRADE_TAKES
    stage.grants_medals = True
    # The stage has no parts that beat, and it takes every timer to have arguments.
    tasks.pulse(clock=stage.clock)
    Heartbeat.objects.all().delete()
    Schedule.objects.filter(args=None).update(args="()")
    return recording.resume_chats(stage.telegram)


def last_game(group):
    return Game.objects.filter(group__chat_id=group.id).latest("pk")


def finish(stage, group):
    while due_at := last_game(group).due_at:
        stage.wait((due_at - stage.clock.now).total_seconds())


def answer(stage, user, command, chat=None):
    """All that the bot says to a command, with no separators in its figures."""
    stage.settle()
    chat = chat or user.private
    known = len(chat.bot_messages)
    user.say(chat, command)
    stage.settle()
    text = "\n".join(message.text for message in chat.bot_messages[known:])
    return re.sub(r"(?<=\d)[.,\s](?=\d{3})", "", text)


def all_time(group):
    totals = Totals.objects.filter(group__chat_id=group.id, modes="both", month="", games__gt=0)
    return {row.player.name: row for row in totals}


def test_migrating_changes_nothing_that_was_recorded(upgraded, recording):
    now = read_history()
    for table, rows in upgraded.history_before.items():
        assert rows, table
        for key, row in rows.items():
            assert {column: now[table][key][column] for column in row} == row, table


def test_duels_cover_the_games_from_before_the_upgrade(chats, stage):
    stage.settle()
    assert_duels_match_the_record(Group.objects.get(chat_id=chats.playing.id))


def test_rankings_medals_and_old_links_show_the_history(recording, chats, stage, client):
    group = chats.playing
    ana = chats.member(group, "Ana")
    points = all_time(group)["Ana"].points
    assert points > 0
    assert str(points) in answer(stage, ana, "/perfil", group)

    march = Totals.objects.filter(group__chat_id=group.id, modes="both", month="2025-03")
    ranking = answer(stage, ana, "/ranking", group)
    assert all(row.player.name in ranking for row in march.filter(games__gt=0))

    assert set(MedalGrant.objects.values_list("key", flat=True)) <= set(BY_KEY)
    held = MedalGrant.objects.filter(player__telegram_id=ana.id).count()
    assert held > 5
    assert re.search(rf"\b{held}\b", answer(stage, ana, "/medallas", group))

    assert "Beto" in client.get(recording.notes["breakdown"]).text
    login = {"username": "operator", "password": recording.notes["password"]}
    assert client.post("/admin/login/", login).status_code == 302
    assert group.title in client.get("/admin/", follow=True).text


def test_a_topos_game_goes_on_from_mid_round_to_the_reveal(upgraded, chats, stage):
    group = chats.playing
    eva, beto = chats.member(group, "Eva"), chats.member(group, "Beto")
    games_before = all_time(group)["Eva"].games
    medals_before = set(MedalGrant.objects.values_list("player", "key"))
    stage.settle()
    assert "Gala" in answer(stage, chats.member(group, "Fede"), "/rol")  # the other mole

    report = next(message for message in reversed(eva.private.bot_messages) if message.buttons)
    eva.press(report, "Ana")  # the analyst's check, on a button that the release made
    eva.pin(group, *off(SEVILLA, 30))
    beto.pin(group, *off(SEVILLA, 9_000))
    stage.settle()
    told = len(group.bot_messages)
    finish(stage, group)

    game = last_game(group)
    third = game.rounds.get(number=3)
    results = {each.participant.player.name: each for each in third.results.all()}
    distances = {name: round(each.distance_m) for name, each in results.items() if each.distance_m}
    assert distances == {"Ana": 21_000, "Beto": 9_000, "Carla": 60_000, "Eva": 30, "Fede": 300_000}
    assert results["Eva"].points > results["Beto"].points > results["Ana"].points > 0
    assert third.reports.get(checked=True).participant.player.name == "Ana"
    assert (game.phase, game.rounds.filter(state="scored").count()) == ("finished", 4)
    moles = game.participants.filter(role__in=["mole", "hacker"])
    assert {seat.player.name for seat in moles} == {"Fede", "Gala"}
    assert any("Gala" in message.text for message in group.bot_messages[told:])

    assert all_time(group)["Eva"].games == games_before + 1
    assert set(MedalGrant.objects.values_list("player", "key")) > medals_before
    now = read_history()["games_result"]
    for key, result in upgraded.history_before["games_result"].items():
        assert result.items() <= now[key].items()


def test_waiting_messages_are_sent_and_their_callbacks_run(recording, chats, stage):
    waiting = list(Outgoing.objects.filter(state="pending"))
    texts = {row.pk: row.params.get("text") for row in waiting if row.method == "send_message"}
    assert len(texts) > 3
    stage.deliver()

    assert not Outgoing.objects.filter(pk__in=[row.pk for row in waiting]).exclude(state="sent")
    sent = [call.params.get("text") for call in stage.telegram.calls if call.status == 200]
    assert all(text in sent for text in texts.values())
    assert chats.guess.reaction
    assert any(message.data for message in chats.starting.bot_messages)
    assert last_game(chats.starting).phase != "sending"
    (document,) = [m for m in chats.member(chats.playing, "Carla").private.bot_messages if m.data]
    assert "Carla" in document.data.decode()
    assert not Outgoing.objects.filter(chat_id=recording.notes["leaver"]).exists()


def test_waiting_jobs_are_done(chats, stage):
    stage.draws_maps = True
    photos = Photo.objects.count()
    assert all_time(chats.ending) == {}
    pictures = sum(message.kind == "photo" for message in chats.ending.bot_messages)
    stage.settle()

    assert not OrmQ.objects.exists()
    assert Photo.objects.count() == photos + 1
    assert chats.posted.deleted
    assert all_time(chats.ending)["Beto"].wins == 1
    assert MedalGrant.objects.filter(group__chat_id=chats.ending.id).exists()
    assert sum(message.kind == "photo" for message in chats.ending.bot_messages) > pictures
    files = [m.data for m in chats.member(chats.playing, "Dani").private.bot_messages if m.data]
    assert len(files) == 2  # the document, and the photos


def test_waiting_timers_fire_and_old_buttons_work(chats, stage):
    rated = next(m for m in chats.ending.bot_messages if any("👍" in b.text for b in m.buttons))
    chats.member(chats.ending, "Carla").press(rated, "👍")
    stage.settle()
    assert Rating.objects.filter(round__game=last_game(chats.ending)).count() == 1
    timers = list(Schedule.objects.filter(schedule_type=Schedule.ONCE).values_list("pk", flat=True))

    stage.wait(timedelta(hours=1).total_seconds())
    assert not Game.objects.filter(settled_at=None).exists()
    assert Group.objects.get(title="Nuevos").introduced
    assert Room.objects.exists()

    stage.wait(timedelta(days=20).total_seconds())
    assert not Schedule.objects.filter(pk__in=timers).exists()
    assert not Room.objects.exists()
    assert not Month.objects.filter(awarded_at=None).exists()


def test_phones_return_to_their_seats_and_their_log(recording, relay):  # noqa: F811
    room = recording.room
    half = room["log"][: room["midGame"]["entries"]]
    relay.now = recording.stopped_at
    for seat, token in enumerate(recording.notes["tokens"], start=1):
        phone = Phone(relay, room["code"])
        phone.token = token
        assert phone.hello() == "welcome"
        assert phone.greeting["seat"] == seat
        said = [entry for entry in half if (entry["seat"], entry["kind"]) == (seat, "said")]
        phone.commands = phone.greeting["last_id"]
        assert phone.commands == len(said)
        assert phone.say(type="tick", by=seat)["seat"] == seat
        assert [phone.log[entry["number"]] for entry in half] == half
