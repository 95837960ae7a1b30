"""Roles, reports and powers, as the players get them."""

import pytest

from roles.models import Hack, Report
from tests.cast import SEVILLA, labels, said
from tests.roles.table import FIVE, SEVEN

pytestmark = pytest.mark.slow

CLAIMING = ["📣 Compartir", "✏️ Decir otra cosa"]


def truths(game):
    reports = Report.objects.filter(round=game.game.round)
    return {report.participant.player.name: report.truth for report in reports}


def test_everyone_gets_one_protected_line_and_only_moles_learn_of_others(table):
    game = table(SEVEN).deal()
    cards = {player.first_name: player.private.last for player in game.players}
    assert all(card.protected and "\n" not in card.text for card in cards.values())
    assert "agente, del bando de los agentes" in cards["Ana"].text
    assert "El otro topo es Gala." in cards["Fede"].text
    assert "hacker, del bando de los topos" in cards["Gala"].text
    assert [name for name, card in cards.items() if "Fede" in card.text] == ["Gala"]
    assert [name for name, card in cards.items() if card.buttons] == ["Gala"]

    game.stage.wait(9.9)
    game.ana.pin(game.group, *SEVILLA)
    assert "Aún no se admitían" in game.ana.private.last.text
    assert not game.said("Ronda 1 de 3")
    game.stage.wait(0.1)
    report, cover = game.ana.private.last, game.fede.private.last
    assert "Tu informe" in report.text
    assert "España" not in report.text
    assert "España" in cover.text
    assert "Tu tapadera" in cover.text

    game.ana.say(game.ana.private, "/rol")
    assert game.ana.private.last.text == f"{cards['Ana'].text}\n\n{report.text}"
    assert all(each.protected for each in (report, cover, game.ana.private.last))
    game.dani.say(game.dani.private, "/rol")
    assert "ninguna partida" in game.dani.private.last.text

    game.ana.say(game.group, "/terminar")
    assert not game.said("Revelación")
    assert game.winners == set()


def test_four_players_or_the_switch_make_it_classic(table):
    game = table(FIVE)
    game.give(game.dani, *[SEVILLA] * 4)
    for joiners, presses in ((game.players[1:4], []), (game.players[1:], ["Modo Topos"])):
        game.configure(*presses)
        game.open_lobby(*joiners)
        game.ana.say(game.group, "/empezar")
        assert game.game.mode == "classic"
        game.ana.say(game.group, "/terminar")


def test_the_hacker_spoils_a_report_and_the_analyst_finds_it_out(table):
    game = table(f"{SEVEN} bounty_hunter").deal(photos=4)
    eva, gala = game.eva, game.gala
    first_pick = gala.private.last
    assert labels(first_pick) == ["Ana", "Beto", "Carla", "Eva", "Hugo", "Inés"]
    game.choose(gala="Ana")
    game.choose(gala="Beto")
    game.until_guessing()
    game.ana.say(game.group, "/saltar")  # the pick holds for the photo drawn instead
    game.until_guessing()
    assert truths(game) == dict.fromkeys(["Ana", "Carla", "Eva", "Hugo", "Inés"], "true") | {
        "Beto": "false",
        "Fede": "cover",
        "Gala": "cover",
    }
    assert "Demasiado tarde" in gala.press(first_pick, "Carla").text
    assert "Demasiado tarde" in eva.press(said(eva.private, "📁")[0], "Ana").text

    papers = eva.private.last
    rows = [row for row in papers.text.splitlines() if row.startswith("•")]
    cover = game.fede.private.last.text.partition("Tu tapadera (")[2].partition(")")[0]
    assert [row.split()[1] for row in rows if "Fede" in row] == [f"{cover}:"]
    check_ana = papers.buttons[2].data
    game.choose(eva="Beto", gala="Inés")
    assert "Beto no tiene un informe verdadero" in papers.text
    assert "Ya has comprobado" in eva.press_data(papers, check_ana).text

    game.play_round(ana=10_000, carla=20_000, hugo=40_000, beto=900_000, inés=5_000)
    assert game.earned("Gala", 1) == {"misdirection": 2846, "hack": 500}  # D is Hugo's 40 km
    assert game.earned("Inés", 1) == {"base": 4836, "closest": 500}

    game.until_guessing()
    game.choose(eva="Inés")
    assert "Inés tiene un informe verdadero" in eva.private.last.text
    assert "false" not in truths(game).values()
    game.play_round(inés=1_000)

    game.until_guessing()
    game.choose(eva="Fede")
    assert "Fede no tiene un informe verdadero" in eva.private.last.text
    assert "un agente al azar" in gala.private.last.text
    assert labels(gala.private.last) == CLAIMING
    game.play_out()
    assert "Ronda 1: Beto\nRonda 2: Inés (sin efecto)\nRonda 3: " in game.reveal
    assert "Inés también gana, en solitario, como cazarrecompensas" in game.reveal
    assert Hack.objects.filter(round__state="scored").count() == 3


def test_a_source_who_plays_is_on_the_moles_side_for_the_round(table):
    game = table(SEVEN)
    game.deal(source=game.eva)
    game.choose(gala="Eva")
    game.until_guessing()
    papers = game.eva.private.last
    assert all(part in papers.text for part in ("juegas para los topos", "España", "Tu tapadera"))
    assert labels(papers) == CLAIMING
    assert not any(name in papers.text for name in ("Fede", "Gala"))
    forged = f"check:{game.seat('Eva').pk}:{game.game.round.pk}:{game.seat('Fede').pk}"
    assert "ya no funciona" in game.eva.press_data(papers, forged).text
    assert game.game.round.hack.wasted

    game.play_round(eva=50, ana=150_000, beto=150_000, carla=150_000)
    assert game.said("Cierre de fronteras")
    assert game.said("Ronda para los topos")
    assert game.earned("Eva", 1) == {"misdirection": 0}
    assert game.earned("Ana", 1) == {"base": 1839, "closest": 500}
    result = game.seat("Eva").results.get()
    assert (result.decoy, round(result.distance_m), result.paid_guess) == (True, 50, None)

    game.play_round(eva=90_000, ana=50, beto=150_000, carla=150_000)
    assert game.earned("Eva", 2) == {"misdirection": 4751}


def test_a_hit_after_a_decoy_has_closed_the_borders_is_still_the_first(table):
    game = table(FIVE, hit_needed=True).deal()
    game.play_round(fede=1, ana=80)
    assert game.earned("Ana", 1) == {
        "base": 5000,
        "hit": 1000,
        "first_hit": 250,
        "closest": 500,
        "round_won": 500,
    }
    assert set(game.earned("Fede", 1)) == {"misdirection"}
    game.play_round(ana=101)
    assert "Ronda para los topos" in game.said("📋")[-1].text


def test_someone_in_two_games_gets_the_role_and_report_of_each(table, stage):
    game = table(FIVE).deal()
    first = game.group
    game.group = stage.group("Work <b>", game.fede, *game.players[:4], game.dani)
    link = game.group.last.buttons[0].url
    game.dani.open_link(link)
    for _ in range(3):
        game.give(game.dani, (35.0394, 135.7292))
        if game.dani.private.last.buttons and "Work <b>" in labels(game.dani.private.last):
            game.dani.press(game.dani.private.last, "Work")
    game.fede.say(game.group, "/jugar")
    lobby = game.group.last
    for player in reversed(game.players[:4]):
        player.press(lobby, "Unirme")
    game.fede.say(game.group, "/empezar")
    stage.wait(10)

    game.ana.say(game.ana.private, "/rol")
    here, there = (message.text for message in game.ana.private.bot_messages[-2:])
    assert f"«{first.title}»: agente" in here
    assert "Tu informe" in here
    assert "«Work <b>»: topo" in there
    assert "Japón" in there
