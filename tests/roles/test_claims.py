"""Claims, the evidence and the pause, as the players see them."""

from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from bot.models import Group
from games.models import Game
from games.rules import draw
from geo.points import Point
from roles.messages import dossiers
from roles.models import Claim, Report
from roles.rules import claims, editions, reports
from roles.services import dealing
from tests.cast import PLACES, SEVILLA, labels, said
from tests.roles.table import FIVE, NOON, SEVEN, SIX

pytestmark = pytest.mark.slow


def board(game):
    (message,) = game.said(f"Ronda {game.game.round.number}: quién dice qué")
    return message


def test_claims_go_out_together_in_one_message_and_in_order_of_joining(table, stage):
    game = table(FIVE).deal()
    game.next_phase()
    papers = game.eva.private.last
    share = papers.buttons[0].data
    assert labels(papers) == labels(game.fede.private.last) == ["📣 Compartir", "✏️ Decir otra cosa"]

    assert "15 s" in game.eva.press(papers, "Compartir").text
    assert "Ya has declarado" in game.eva.press_data(papers, share).text
    assert "Has dicho" in papers.text
    assert "Tu rol" not in papers.text
    assert not papers.buttons
    stage.wait(12)
    game.compose("ana", "radar", "270–370")
    assert not game.said(" dice: ")
    stage.wait(3)
    assert [row.split()[0] for row in board(game).text.splitlines()[1:]] == ["Ana", "Eva"]
    assert "Ana dice: radar, 270–370 km" in board(game).text

    game.share("fede")
    stage.wait(9.9)
    assert "Fede" not in board(game).text
    stage.wait(0.1)
    lie = game.fede.private.last.text.partition("Has dicho: ")[2]
    assert board(game).text.endswith(f"Fede dice: {lie}")
    assert Claim.objects.count() == 3


@pytest.mark.parametrize(
    ("presses", "words"),
    [
        (["satélite", "suroeste"], "satélite, suroeste"),
        (["latitud", "36–38° N"], "latitud, 36–38° N"),
        (["forense", "12:00", "Volver", "17:00", "17:40", "otoño"], "forense, 17:40, otoño"),
        (
            ["terreno", "campo", "costa", "altitud alta", "polar"],
            "terreno, campo, costa, altitud alta, polar o alpino",
        ),
    ],
)
def test_anyone_can_compose_any_claim(table, presses, words):
    game = table(FIVE).deal().until_guessing()
    game.compose("beto", *presses)
    game.finish_round()
    assert f"Beto dice: {words}" in board(game).text


@pytest.mark.parametrize("widths", [editions.WIDE, editions.NARROW])
@pytest.mark.parametrize("scale_km", [3, 30, 150, 1500])
def test_whatever_can_be_dealt_can_be_composed_and_fits_only_if_true(scale_km, widths):
    rng = Random(scale_km)
    for place in (Point(*each) for each in [*PLACES, (-0.18, -78.47), (-89.9, 10)]):
        sighting = draw.last_sighting(place, rng, scale_km)
        scene = reports.Scene(place, sighting, NOON, scale_km=scale_km, widths=widths)

        def composable(kind, picks=(), scene=scene):
            draft = claims.draft(
                kind, picks, sighting=scene.sighting, scale_km=scale_km, widths=widths
            )
            later = (composable(kind, (*picks, pick)) for pick in range(len(draft.options)))
            return [each for contents in later for each in contents] or [draft.content]

        for kind in reports.possible_kinds(scene):
            on_offer = composable(kind)
            for deal, fits in [(reports.true_report, True), (reports.cover_story, False)] * 3:
                content = deal(kind, scene, rng)
                assert content in on_offer
                assert claims.fits(kind, content, scene) == fits


def test_bad_and_late_buttons_claim_nothing(table):
    game = table(FIVE).deal().until_guessing()
    ana, papers = game.ana, game.ana.private.last
    mine = f"{game.seat('Ana').pk}:{game.game.round.pk}"
    for path in ("", "radar", "radar.41", "radar.-1", "radar.0.0", "sonar.1", "radar.²"):
        assert "ya no funciona" in ana.press_data(papers, f"say:{mine}:{path}").text
    assert "no es tuyo" in game.beto.press_data(game.beto.private.last, f"share:{mine}").text

    report = papers.text
    for label in ("otra cosa", "radar", "Volver", "Volver"):
        ana.press(papers, label)
    assert papers.text == report
    game.finish_round()
    assert "Demasiado tarde" in ana.press(papers, "Compartir").text
    assert not Claim.objects.exists()


def test_results_show_what_fitted_and_only_the_end_tells_a_liar_from_a_victim(table, stage):
    game = table(SEVEN).deal()
    game.choose(gala="Beto")
    game.until_guessing()
    game.share("ana", "beto", "fede")
    game.play_rounds("MMM")

    rows = game.said("📋")[0].text.partition("encajaban con el lugar\n")[2].splitlines()[:3]
    assert [row.partition(":")[0] for row in rows] == ["✅ Ana", "❌ Beto", "❌ Fede"]
    recap = game.group.last.text
    assert "✅▫️▫️ Ana\n❌▫️▫️ Beto\n▫️▫️▫️ Carla" in recap
    assert "❌ Fede, ronda 1: " in recap
    stage.wait(29.9)
    assert not said(game.ana.private, "Votación final")
    stage.wait(0.1)
    game.choose(ana="Fede")
    game.next_phase()

    assert "Ronda 1, mentiras: Fede\nRonda 1, sin querer (informe hackeado): Beto" in game.reveal
    assert game.earned("Ana")["named_mole"] == 2500
    game.ana.press(game.group.last, "Ver desglose")
    breakdown = game.ana.private.transcript()
    assert all(
        f"»: {end}" in breakdown for end in ("era su informe", "su informe estaba", "mentía")
    )


@pytest.mark.parametrize(("label", "seconds"), [("0 s", 0), ("2 min", 120)])
def test_the_pause_is_a_setting(table, stage, label, seconds):
    game = table(FIVE)
    game.configure("Tiempo para discutir", label)
    game.deal().until_guessing().share("ana")
    game.play_rounds("MMM")
    began = stage.clock.now
    assert game.said("✅▫️▫️ Ana")
    game.until("vote")
    assert (stage.clock.now - began).total_seconds() == seconds


def scatter(game, stage, best_m, last_m):
    game.until_guessing()
    for metres in (best_m, last_m):
        for player in game.players[:4]:
            game.guess(player, metres)
        stage.wait(10)
    game.finish_round()


def test_the_last_guess_or_a_hit_counts_for_the_side_and_the_best_for_the_player(table, stage):
    game = table(FIVE).deal()
    scatter(game, stage, 1_000, 900_000)
    results = game.said("📋")[0].text
    assert "Ana · 1 km (último: 900 km)\n" in results
    assert "Ronda para los topos" in results
    assert game.earned("Beto", 1)["base"] == 4967
    assert game.earned("Fede", 1)["misdirection"] > 4900

    scatter(game, stage, 50, 900_000)
    assert "Ana · 50 m 🎯" in game.said("📋")[1].text
    assert "Ronda para los agentes" in game.said("📋")[1].text


def test_a_game_begun_under_the_first_release_keeps_its_rules(table, stage):
    game = table(FIVE).deal()
    settings = Group().settings
    del settings["debate_seconds"]
    Game.objects.update(played_with=settings, scaled_clues=False)

    for _ in range(3):
        scatter(game, stage, 30_000, 900_000)
    assert not any("Compartir" in str(labels(each)) for each in game.ana.private.bot_messages)
    assert not game.said("último:")
    assert game.earned("Fede", 1) == {"misdirection": 906}
    game.choose(ana="Fede")
    game.next_phase()
    assert "¡ganan los agentes!" in game.reveal
    assert game.earned("Ana")["named_mole"] == 1000


def test_seven_on_the_world_scale_get_narrow_reports_and_the_default_ring(table):
    game = table(SEVEN, scale_km=1500).deal().until_guessing()
    radars = [each.content for each in Report.objects.filter(kind="radar")]
    assert {each["to_km"] - each["from_km"] for each in radars} == {50}
    game.compose("ana", "radar", "270–320")
    game.play_round(ana=100_000)
    assert "Círculo ganador: 30 km" in game.said("📋")[0].text
    assert game.earned("Ana", 1)["base"] == 3583


def test_a_power_can_be_used_after_sharing_and_its_answer_repeats_no_role(table):
    game = table(SIX).deal().until_guessing()
    game.share("eva")
    game.choose(eva="Fede")
    assert "Fede no tiene un informe verdadero" in game.eva.private.last.text
    assert "Tu rol" not in game.eva.private.last.text


def test_thirty_long_claims_share_one_message_and_a_ballot_fits_a_phone(table, stage):
    game = table(FIVE + " agent" * 25)
    game.players += [game.newcomer("Maximiliana " + "W" * 28) for _ in range(22)]
    game.give(game.dani, *[SEVILLA] * 3)
    game.open_lobby(*game.players[1:])
    game.until_guessing()
    for player in game.players:
        for label in ("otra cosa", "terreno", "ciudad", "interior", "media", "polar", "Compartir"):
            player.press(player.private.last, label)
    stage.wait(10)
    assert board(game).text.count(" dice: ") == 30

    game.until("vote")
    rows = game.ana.private.last.keyboard
    names = [button.text for row in rows for button in row]
    assert (len(rows), len(set(names))) == (10, 29)
    assert max(map(len, names)) <= 12
    assert [call for call in stage.telegram.calls if call.status != 200] == []


@pytest.mark.parametrize(
    "roles", ["agent agent agent analyst hacker", "agent " * 6 + "analyst hacker"]
)
def test_handing_out_reports_takes_the_same_reads_for_any_number_of_players(table, roles):
    game = table(roles).deal().until_guessing().game
    with CaptureQueriesContext(connection) as queries:
        dealing.tell_everyone(game, dossiers.round_papers)
    assert sum(query["sql"].startswith("SELECT") for query in queries) == 7
