import io

import pytest
from PIL import Image

from games.models import Guess
from geo.points import Point, distance_m
from tests.cast import PLACES, SEVILLA, said
from tests.stage import START


def timeline(friends):
    """(seconds since guesses opened, first word) for each message from the first photo on."""
    messages = friends.group.bot_messages
    first = next(index for index, message in enumerate(messages) if message.kind == "photo")
    opening = START.timestamp() + 15
    return [(round(m.at - opening, 3), m.text.split()[0]) for m in messages[first:]]


def test_a_round_with_no_hit_runs_its_three_minutes(friends, stage):
    friends.start()
    stage.wait(15 + 180 + 15)
    assert timeline(friends) == [
        (-15, "📸"),
        (-15, "Último"),
        (0, "Intentos"),
        (60, "📻"),
        (120, "📻"),
        (150, "⏳"),
        (180, "Sevilla,"),
        (180, "📋"),
        (195, "📸"),
        (195, "Último"),
    ]


@pytest.mark.parametrize(("hit_at", "bulletins"), [(45, 0), (100, 1), (175.5, 2)])
def test_the_first_hit_ends_the_round_30_s_later_and_stops_the_bulletins(
    friends, stage, hit_at, bulletins
):
    friends.start_guessing()
    stage.wait(hit_at)
    friends.guess(friends.ana, 99)
    stage.wait(29)
    assert friends.guess(friends.beto, 10).reaction
    stage.wait(1)

    events = timeline(friends)
    assert [at for at, word in events if word == "🚨"] == [hit_at]
    assert events[-1] == (hit_at + 30, "📋")
    assert len(friends.said("Boletín")) == bulletins
    assert friends.points() == {"Ana": 6250, "Beto": 6500, "Carla": 0}


def test_only_the_hitter_learns_who_hit(friends):
    friends.start_guessing()
    friends.guess(friends.beto, 10)
    assert "Beto" not in friends.group.last.text
    assert friends.group.last.reply_to is None
    assert said(friends.beto.private, "¡Acierto!")
    assert not said(friends.ana.private, "¡Acierto!")


def test_nothing_gives_away_the_place_or_the_source_before_the_results(friends, stage):
    friends.start_guessing()
    stage.wait(179)
    (sighting,) = friends.said("Último avistamiento")
    assert 100e3 <= distance_m(Point(sighting.lat, sighting.lon), Point(*SEVILLA)) <= 600e3
    assert not friends.said("Dani")
    assert not friends.said("Sevilla")
    with Image.open(io.BytesIO(friends.said("Ronda 1 de")[0].data)) as photo:
        assert not photo.getexif()


@pytest.mark.parametrize(
    ("place", "region", "second", "never"),
    [
        (SEVILLA, "Europa", "España", "Sevilla"),
        ((41.9022, 12.4539), "Europa", "clima", "Vaticano"),
        ((43.7384, 7.4246), "Europa", "costa", "Mónaco"),
        ((30.0, -40.0), "Atlántico", "mar", "Atlántico"),
        ((-80.0, 20.0), "Antártida", "clima", "Antártida"),
    ],
)
def test_the_second_bulletin_is_the_country_unless_that_says_too_much_or_nothing(
    friends, stage, place, region, second, never
):
    friends.start_guessing([place] * 3)
    stage.wait(120)
    first_bulletin, second_bulletin = (message.text for message in friends.said("Boletín"))
    assert region in first_bulletin
    assert second in second_bulletin
    assert never not in second_bulletin


def test_the_worked_example_as_the_group_sees_it(friends, stage):
    friends.start_guessing()
    for number in range(1, 12):
        friends.guess(friends.carla, 90_000)
        if number > 8:
            friends.guess(friends.beto, 5_000)
        stage.wait(10)
    friends.guess(friends.carla, 2_000)
    friends.guess(friends.ana, 60)
    friends.guess(friends.beto, 20)
    friends.finish_round()

    pin, results = friends.group.bot_messages[-2:]
    assert (pin.lat, pin.lon, pin.text.splitlines()[0]) == (37.386, -5.992, "Sevilla, España")
    assert results.text.splitlines()[:6] == [
        "📋 Ronda 1: Sevilla, España",
        "📷 Foto de Dani",
        "",
        "1. Beto · 20 m · 5.115 puntos (acierto, más cerca, intento n.º 4)",
        "2. Ana · 60 m · 6.250 puntos (primer acierto)",
        "3. Carla · 2 km · 2.349 puntos (intento n.º 12)",
    ]


def test_a_finished_game_is_recorded_whole(friends, stage):
    friends.configure("Escala", "Región")
    friends.start_guessing()
    stage.wait(7)
    friends.guess(friends.ana, 30_000)
    friends.next_round()
    friends.guess(friends.ana, 10)
    friends.play_out()

    game = friends.game
    assert (game.phase, game.mode, game.settings["scale_km"]) == ("finished", "classic", 30)
    first = Guess.objects.earliest("pk")
    assert (first.seconds, round(first.distance_m)) == (7, 30_000)
    assert distance_m(first.point, Point(*SEVILLA)) == pytest.approx(30_000)
    assert (first.round.country, first.round.results.get(best_guess=first).country) == ("ES", "ES")
    ana = game.participants.get(player__name="Ana")
    assert ana.points_by_kind == {"base": 6839, "hit": 1000, "first_hit": 250, "closest": 1000}
    assert (ana.points, ana.place, ana.won) == (9089, 1, True)


def test_a_tie_on_points_goes_to_the_closest_guess_of_the_game(friends):
    friends.start_guessing()
    friends.guess(friends.ana, 80)
    friends.next_round()
    friends.guess(friends.beto, 30)
    friends.play_out()
    assert friends.group.last.text.splitlines()[1:6] == [
        "🏆 Empate a puntos: ¡gana Beto por el intento más cercano!",
        "",
        "🥇 Beto · 6.750 puntos",
        "🥈 Ana · 6.750 puntos",
        "3. Carla · 0 puntos",
    ]


def test_a_game_with_no_guesses_has_no_winner(friends):
    friends.start(PLACES[:3])
    friends.play_out()
    assert "Nadie ha puntuado" in friends.group.last.text
    assert not friends.game.participants.filter(won=True).exists()


def test_a_name_full_of_markup_shows_as_typed(friends):
    name = "<b>*_[ &amp; {x}"
    friends.beto.rename(name)
    friends.start_guessing()
    friends.guess(friends.beto, 10)
    friends.play_out()
    for fragment in ("Jugadores (3)", "📋 Ronda 1", "Fin de la partida"):
        assert name in friends.said(fragment)[0].text
