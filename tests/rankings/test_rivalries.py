"""/vs reads totals, which must say what the games themselves say."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from bot.models import Group, Player
from bot.services import upgrades
from games import namesakes
from games.models import Game, Result
from rankings import history
from rankings.models import Rivalry, Totals
from rankings.privacy.erasure import erase
from rankings.services import counting
from tests.cast import Friends
from tests.rankings.asking import ask
from tests.rankings.chronicle import Chronicle, utc
from tests.rankings.duels import assert_duels_match_the_record
from tests.stage import START


def stored():
    rows = Rivalry.objects.order_by("player", "rival")
    fields = ("player", "rival", "games", "wins", "rounds_closer", "median_m", "distances")
    return [(*row, bytes(distances)) for *row, distances in rows.values_list(*fields)]


@pytest.mark.django_db
def test_counting_rebuilding_and_migrating_all_agree_with_the_record():
    group = history.new_group(players=9)
    history.generate(group, games=12, seed=3, until=START)
    assert Result.objects.filter(decoy=True).exists()
    assert_duels_match_the_record(group)
    at_once = stored()

    games = list(Game.objects.order_by("pk"))
    Game.objects.update(phase="aborted", settled_at=None)
    counting.rebuild(group)
    assert stored() == []
    for game in games:
        for change in ({"phase": "finished"}, {"settled_at": START}):
            Game.objects.filter(pk=game.pk).update(**change)
            counting.catch_up(group)
    assert stored() == at_once

    erase(Player.objects.earliest("pk"), now=START)
    Rivalry.objects.update(wins=99)
    counting.rebuild(group)
    assert stored() == at_once

    # The migration leaves a game that is not yet counted to its job.
    Game.objects.filter(pk=games[-1].pk).update(phase="aborted")
    counting.rebuild(group)
    Game.objects.filter(pk=games[-1].pk).update(phase="finished")
    Rivalry.objects.all().delete()
    import_module("rankings.migrations.0003_count_rivalries").count_rivalries(apps, None)
    counting.catch_up(group)
    assert stored() == at_once


def test_rounds_sat_out_missed_or_level_count_as_in_the_record(veterans, chronicle):
    assert_duels_match_the_record(chronicle.group)
    assert "no han coincidido" in ask(veterans.ana, veterans.group, "/vs Dani").text


def test_an_upgrade_to_a_supergroup_keeps_the_duels(stage):
    friends = Friends(stage, supergroup=False)
    Chronicle(friends).scores(utc(2031, 3, 1), won=["Ana"], Ana=2, Beto=1)
    before = ask(friends.ana, friends.group, "/vs Beto").text
    assert "Victorias: 1 – 0" in before
    friends.group.upgrade()
    assert ask(friends.ana, friends.group, "/vs Beto").text == before


def test_games_played_before_an_upgrade_was_known_join_the_duels(friends, stage, chronicle):
    old = chronicle.group
    chronicle.scores(utc(2031, 3, 1), won=["Ana"], Ana=2, Beto=1)
    chronicle.group = Group.objects.create(chat_id=-5, title="Amigos")
    chronicle.scores(utc(2031, 3, 2), won=["Beto"], Ana=1, Beto=2, Carla=1)
    upgrades.upgrade(old_id=old.chat_id, new_id=-5, now=stage.clock.now)
    stage.run_jobs()
    assert old.games.count() == 2
    assert_duels_match_the_record(old)
    assert Totals.objects.get(player__name="Ana", modes="both", month="").games == 2


@pytest.mark.parametrize("name", ["Beto", "Anónimo"])
def test_namesakes_are_numbered_by_their_first_game_with_the_erased(
    friends, stage, chronicle, name
):
    friends.newcomer("Eva")
    friends.newcomer("Flor")
    chronicle.scores(utc(2031, 3, 1), Carla=1, Eva=1)
    chronicle.scores(utc(2031, 3, 2), Dani=1, Beto=1)
    erase(chronicle.player("Carla"), now=stage.clock.now)
    players = [chronicle.player(each) for each in ("Flor", "Eva", "Dani", "Beto")]
    for player in players:
        player.name = name
        player.save()
    names = list(map(namesakes.names_in(chronicle.group), players))
    assert (
        names
        == {
            "Beto": ["Beto", "Beto", "Beto (2)", "Beto (3)"],
            "Anónimo": ["Anónimo", "Anónimo (2)", "Anónimo (3)", "Anónimo (4)"],
        }[name]
    )


@pytest.mark.skipif(connection.vendor != "sqlite", reason="it counts SQLite's own steps")
def test_the_database_does_no_more_for_a_duel_after_more_games(friends, stage, chronicle):
    def steps_after(games):
        for _ in range(games):
            chronicle.scores(utc(2031, 3, 1), won=["Ana"], Ana=2, Beto=1, Eva=1)
        Player.objects.filter(name="Eva").update(name="Ana")
        for _ in range(games // 10 + 1):  # each page judges ten games' medals
            ask(friends.ana, friends.group, "/vs Beto")
        steps, stage.held = [], True
        friends.ana.say(friends.group, "/vs Beto")
        connection.connection.set_progress_handler(lambda: steps.append(1), 1)
        stage.hear()
        connection.connection.set_progress_handler(None, 1)
        stage.settle()
        Player.objects.filter(telegram_id=eva.id).update(name="Eva")
        return len(steps)

    eva = friends.newcomer("Eva")
    few, many = steps_after(22), steps_after(30)
    assert "52 partidas en común" in friends.group.last.text
    assert many - few < 30  # not one step a game
