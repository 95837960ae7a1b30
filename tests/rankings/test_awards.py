from django_q.models import Schedule

from bot.models import Group
from rankings import pruning, tasks
from rankings.services import counting
from tests.rankings.asking import ask, rows
from tests.rankings.chronicle import Shot, utc

MARCH = utc(2031, 3, 10, 18)
APRIL_BEGINS = utc(2031, 4, 1, 6)


def until(stage, moment):
    """The server is down until an hour before, and runs from then on."""
    stage.jump(max(0, (moment - stage.clock.now).total_seconds() - 3600))
    stage.wait((moment - stage.clock.now).total_seconds())


def test_awards_are_posted_as_the_month_turns_in_the_groups_zone(veterans, stage):
    (february,) = veterans.said("Premios")
    assert february.text.split("\n\n")[:3] == [
        "🏆 Premios de febrero de 2031",
        "🥇 Ana · 17.750 puntos\n🥈 Beto · 15.500 puntos\n🥉 Carla · 3.700 puntos",
        "📷 Mejor fuente: Dani · 3.000 puntos",
    ]
    until(stage, utc(2031, 4, 1, 5, 59, 59))
    assert not veterans.said("Premios de marzo")
    table = ask(veterans.ana, veterans.group, "/ranking")
    veterans.ana.press(table, "Este mes")
    assert "40.550" in table.text

    stage.wait(1)
    (march,) = veterans.said("Premios de marzo")
    assert rows(march)[:7] == [
        "🥇 Beto · 40.550 puntos",
        "🥈 Ana · 35.300 puntos",
        "🥉 Carla · 16.175 puntos",
        "",
        "🎯 Mejor puntería: Ana · 4,5 km",
        "🕶 Mejor topo: Beto · 6.000 puntos",
        "📷 Mejor fuente: Dani · 6.600 puntos",
    ]
    veterans.ana.press(table, "Este mes")
    assert "abril de 2031\n\nTodavía no hay nadie" in table.text


def test_after_months_of_downtime_they_are_posted_once(friends, chronicle, stage):
    chronicle.scores(MARCH, Ana=5, Beto=5)
    chronicle.scores(MARCH, source="Carla", Ana=5, Beto=5)
    stage.jump(100 * 86_400)
    stage.settle()
    counting.rebuild(chronicle.group)
    tasks.turn_month(clock=stage.clock)
    tasks.update_group(chronicle.group.pk, clock=stage.clock)
    stage.wait(40 * 86_400)
    (awards,) = friends.said("Premios")
    assert "🥇 Ana · 10 puntos\n🥇 Beto · 10 puntos" in awards.text
    assert "Mejor fuente: Carla y Dani" in awards.text
    assert not Schedule.objects.exists()


def test_they_follow_a_change_of_time_zone_and_are_not_repeated_by_one(friends, chronicle, stage):
    chronicle.scores(MARCH, Ana=5)
    friends.ana.say(friends.group, "/ajustes Kathmandu")
    until(stage, utc(2031, 3, 31, 18, 14, 59))
    assert not friends.said("Premios")
    stage.wait(1)
    assert friends.said("Premios")

    friends.ana.say(friends.group, "/ajustes Honolulu")
    chronicle.scores(stage.clock.now, Ana=5)
    until(stage, utc(2031, 4, 2))
    assert len(friends.said("Premios")) == 1


def test_they_wait_for_the_pay_of_the_months_last_game(friends, chronicle, stage):
    until(stage, utc(2031, 4, 1, 5, 55))
    shots = {name: [Shot(500, 1)] for name in ("Ana", "Beto", "Carla")}
    chronicle.game(stage.clock.now, [("Dani", 0)], shots, settled_at=None)
    stage.wait(599)
    assert not friends.said("Premios")
    stage.wait(1)
    assert friends.said("Mejor fuente: Dani · 1.000 puntos")


def test_a_lost_timer_is_set_again_within_the_hour(friends, chronicle, stage):
    chronicle.scores(MARCH, Ana=5)
    Schedule.objects.all().delete()
    pruning.prune(stage.clock.now)
    until(stage, APRIL_BEGINS)
    assert friends.said("Premios")


def test_nothing_is_sent_to_a_group_that_the_bot_has_left(friends, chronicle, stage):
    chronicle.scores(MARCH, Ana=5)
    friends.group.remove_bot()
    calls = len(stage.telegram.calls)
    until(stage, APRIL_BEGINS)
    assert len(stage.telegram.calls) == calls
    assert Group.objects.get().months.get().awarded_at == APRIL_BEGINS
