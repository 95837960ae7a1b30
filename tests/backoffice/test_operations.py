from datetime import timedelta

import pytest
from django_q.models import Task

from bot import outbox
from bot.models import Outgoing
from games.services import clock
from tests.backoffice.people import staff, url, words
from tests.cast import PLACES
from tomapan.models import Room


@pytest.fixture
def operator(stage):
    return staff("op", "Operators")


def test_a_game_whose_next_step_crashes_can_still_be_ended(friends, stage, operator, monkeypatch):
    friends.start_guessing()
    assert "0 Partidas atascadas" in words(operator.get(url("index")))
    monkeypatch.setitem(clock.STEPS, "guessing", lambda game, now: 1 / 0)
    stage.jump(600)
    assert "Amigos Atascada" in words(operator.get(url("games"), {"show": "stuck"}))

    end = url("end_game", friends.game.pk)
    assert "La partida terminó" in words(operator.post(end, follow=True))
    assert "ya había terminado" in words(operator.post(end, follow=True))
    stage.settle()
    assert (friends.game.phase, len(friends.said("sin puntos"))) == ("aborted", 1)
    assert "op Terminó una partida Amigos" in words(operator.get(url("audit")))


def test_a_failed_message_is_retried_unless_its_time_has_passed(friends, stage, operator):
    stage.telegram.fail_next("sendMessage", status=400, description="Bad Request: no", times=2)
    to = outbox.Address(friends.group.id)
    lasting = outbox.send(to, "Sigue valiendo")
    brief = outbox.send(to, "Ya no vale", expires_at=stage.clock.now + timedelta(seconds=5))
    assert "En espera 2" in words(operator.get(url("outbox")))
    stage.wait(10)
    page = words(operator.get(url("outbox"), {"show": "failed"}))
    assert ("Fallidos 2" in page, "BadRequest" in page, "valiendo" in page) == (True, True, False)

    retried = operator.post(url("retry"), {"row": [lasting.pk, brief.pk, "x"]}, follow=True)
    assert "1 mensaje volvió" in words(retried)
    assert Outgoing.objects.get(pk=lasting.pk).queued_at > lasting.queued_at
    stage.settle()
    assert friends.group.last.text == "Sigue valiendo"
    assert Outgoing.objects.get(state="failed") == brief


def test_failed_links_and_jobs_show_no_arguments(stage, operator):
    error, now = "ConnectError('https://maps.example/secreto')", stage.clock.now
    Outgoing.objects.create(chat_id=-1, lane=3, method="m", state="failed", error=error)
    secrets = {"args": ("secreto",), "result": "secreto"}
    Task.objects.create(
        id="a", func="games.tasks.f", started=now, stopped=now, success=False, **secrets
    )
    page = operator.get(url("outbox"), {"show": "failed"}).text
    assert ("ConnectError" in page, "games.tasks.f" in page, "secreto" in page) == (
        True,
        True,
        False,
    )


def test_tomapans_rooms_are_only_counted(stage, operator):
    now = stage.clock.now
    expires_at, stamp = now + timedelta(hours=1), now.timestamp() * 1000
    room = Room.objects.create(code="ZUMOS", expires_at=expires_at, last_stamp=stamp)
    room.seats.create(number=1, channel="a socket")
    page = words(operator.get(url("index")))
    assert "1 Salas activas 1 Personas en ellas 1 Salas abiertas" in page
    assert room.code not in page


def test_an_operator_has_no_bank_reports_or_accounts(desk, operator):
    pages = url("bank", desk.group.pk), url("reports"), url("auth_user_changelist")
    assert [operator.get(page).status_code for page in pages] == [404, 403, 403]
    assert all("Esta sección no es para ti" in words(operator.get(page)) for page in pages[1:])


def test_a_games_namesakes_are_told_apart_as_in_the_group(friends, operator):
    twin = friends.newcomer("Ana")
    friends.give(friends.dani, *PLACES[:3])
    friends.open_lobby(twin)
    friends.ana.say(friends.group, "/empezar")
    assert "Jugadores Ana Ana (2)" in words(operator.get(url("game", friends.game.pk)))
    friends.finish_game()
    assert "1. Ana (2)" in words(operator.get(url("game", friends.game.pk)))
