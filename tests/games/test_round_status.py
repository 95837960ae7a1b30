"""What the group sees and hears while a round runs, and how a round or game ends early."""

import pytest

from bot.courier.pacing import Pacer
from bot.models import Group
from games.models import Game
from photobank.models import Photo
from tests.cast import PLACES, SEVILLA, labels, said


def status(friends):
    return friends.said("Intentos abiertos")[-1]


def test_only_the_photo_rings_and_the_clues_lead_back_to_it(friends, stage):
    friends.start_guessing()
    stage.wait(160)
    friends.beto.say(friends.group, "/jugar")
    friends.guess(friends.ana, 5)
    friends.finish_round()
    (photo,) = friends.said("Ronda 1 de 3")
    assert "Buscamos al objetivo" in photo.text
    assert [m for m in friends.group.bot_messages if m.id >= photo.id and not m.silent] == [photo]
    assert [m.reply_to for m in friends.said("Boletín") + friends.said("⏳")] == [photo] * 3


def test_one_message_has_the_time_left_and_who_has_guessed(friends, stage):
    friends.start_guessing()
    message = status(friends)
    assert "Hay 3 min." in message.text
    stage.wait(7)
    friends.guess(friends.carla, 9_000)
    assert ("Hay 2 min 53 s." in message.text, "Intentos de Carla" in message.text) == (True, True)
    stage.wait(23)
    assert "Hay 2 min 30 s." in message.text
    friends.finish_round()
    assert ("Ronda cerrada. Duró 3 min." in message.text, labels(message)) == (True, [])
    assert friends.said("Intentos abiertos") == [message]


def test_a_crowd_of_guesses_and_presses_keeps_to_telegrams_limits(friends, stage):
    crowd = [friends.newcomer(f"P{number}") for number in range(11)]
    Group.objects.update(topos_mode=False)
    friends.give(friends.dani, *PLACES[:3])
    friends.open_lobby(*crowd)
    stage.wait(75)
    stage.courier.pacer, stage.telegram.world.rates.enforced = Pacer(), True
    for player in crowd:
        friends.guess(player, 9_000)
        player.press(status(friends), "Listo")
    stage.wait(4)
    assert (labels(status(friends)), "P10" in status(friends).text) == (["✅ Listo (11/12)"], True)
    assert [call for call in stage.telegram.calls if call.status != 200] == []


def test_the_round_ends_once_everyone_is_done_or_gone(friends, stage):
    friends.start_guessing()
    message = status(friends)
    data = message.buttons[0].data
    for player in (friends.ana, friends.ana, friends.beto):
        player.press(message, "Listo")
    assert "quienes juegan" in friends.dani.press(message, "Listo").text
    assert labels(message) == ["✅ Listo (2/3)"]
    assert not any(name in message.text for name in ("Ana", "Beto"))
    stage.wait(20)
    friends.guess(friends.ana, 5_000)
    friends.group.remove(friends.carla)
    assert (friends.points()["Ana"], friends.said("Boletín")) == (5_336, [])
    assert "Duró 20 s" in message.text

    stage.wait(30)
    assert "ya ha terminado" in friends.ana.press_data(message, data).text
    friends.guess(friends.ana, 5)
    assert labels(status(friends)) == ["✅ Listo (0/2)"]
    friends.ana.press(status(friends), "Listo")
    assert "Ya estamos todos" in friends.beto.press(status(friends), "Listo").text
    assert friends.points(2)["Ana"] == 6_750


def test_a_source_who_sits_out_has_to_press_like_anyone(friends, stage):
    Group.objects.update(own_photos=True)
    friends.give(friends.carla, *[SEVILLA] * 3)
    friends.start_guessing(())
    friends.guess(friends.carla, 0)
    for player in (friends.ana, friends.beto):
        player.press(status(friends), "Listo")
    assert (labels(status(friends)), friends.game.phase) == (["✅ Listo (2/3)"], "guessing")
    assert "Intentos de Carla" in status(friends).text


@pytest.mark.parametrize(
    ("length", "bulletins", "warning"), [(90, [30, 60], 60), (300, [100, 200], 270)]
)
def test_the_bulletins_are_in_proportion_to_the_length(friends, stage, length, bulletins, warning):
    Group.objects.update(round_seconds=length)
    friends.start_guessing()
    Group.objects.update(round_seconds=180)
    stage.wait(length)
    opened = status(friends).at
    heard = [[m.at - opened for m in friends.said(each)] for each in ("Boletín", "⏳", "📋")]
    assert heard == [bulletins, [warning], [length]]


def test_a_game_stored_without_a_length_has_rounds_of_three_minutes(friends):
    friends.start_guessing()
    settings = friends.game.played_with
    del settings["round_seconds"]
    Game.objects.update(played_with=settings)
    friends.next_round()
    assert "Hay 3 min." in status(friends).text


def test_two_rounds_in_a_row_with_no_guess_end_the_game(friends):
    friends.start_guessing(PLACES[:5])
    friends.next_round()
    assert "Si tampoco hay intentos" in friends.said("📋")[0].text
    friends.guess(friends.beto, 5_000)
    friends.finish_game()
    last_results, notice, outcome = friends.group.bot_messages[-3:]
    assert ("Ronda 4" in last_results.text, "Siguiente" in last_results.text) == (True, False)
    assert ("Dos rondas seguidas" in notice.text, "¡Gana Beto!" in outcome.text) == (True, True)
    assert Photo.objects.filter(state="unplayed").count() == 1


def test_someone_playing_alone_is_not_told_to_wait_for_everyone(friends, stage):
    friends.ana.say(friends.ana.private, "/practicar")
    friends.start_guessing()
    assert "Si todos pulsan" in status(friends).text
    (alone,) = said(friends.ana.private, "Intentos abiertos")
    assert "todos" not in alone.text
