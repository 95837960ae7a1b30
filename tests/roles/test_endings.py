"""Every way in which a game of Topos mode can end, with the record that it leaves."""

import pytest

from games import signals, tasks
from roles.models import Ballot, Coup
from tests.cast import SEVILLA, labels
from tests.roles.table import FIVE, SEVEN, SIX

pytestmark = pytest.mark.slow


def test_the_agents_win_when_the_coup_names_the_wrong_player(table):
    game = table(SEVEN).deal()
    game.choose(gala="Beto")
    game.play_rounds("AMA")
    assert game.said("Golpe al analista")
    assert labels(game.fede.private.last) == ["Ana", "Beto", "Carla", "Eva", "Hugo"]
    assert labels(game.eva.private.last) == []

    game.choose(fede="Ana", gala="Eva")  # a tie, so the first counts
    game.until("vote")
    game.choose(ana="Fede", beto="Fede", eva="Gala", fede="Ana", gala="Fede")
    game.next_phase()

    for line in (
        "¡ganan los agentes!",
        "agentes 2, topos 1",
        "🏆 Ana · 🕵️ agente · 19.000 puntos",
        "Eva · 🧠 analista · 6.500 puntos",
        "Ronda 1: Beto",
        "El golpe falló: los topos señalaron a Ana.\nFede → Ana\nGala → Eva",
        "Contra Fede (3): Ana, Beto y Gala",
        "Sin votar: Carla y Hugo",
    ):
        assert line in game.reveal
    assert game.winners == {"Ana", "Beto", "Carla", "Eva", "Hugo"}
    assert game.earned("Eva") == {
        "round_won": 1000,
        "game_won": 2000,
        "named_mole": 2500,
        "survived_coup": 1000,
    }
    assert set(game.earned("Fede")) == {"misdirection", "round_won"}
    assert set(game.earned("Gala")) == {"misdirection", "round_won", "unsuspected", "named_analyst"}
    assert (game.game.mode, game.game.winning_side) == ("topos", "agents")
    assert [each.winning_side for each in game.game.rounds.all()] == ["agents", "moles", "agents"]
    assert (game.game.coup.target, game.game.coup.succeeded) == (game.seat("Ana"), False)


def test_a_right_coup_steals_the_game_and_is_kept_quiet_until_the_reveal(table):
    game = table(SIX).deal()
    game.play_rounds("AAA")
    game.choose(gala="Eva")
    game.until("vote")
    assert game.group.last.text.startswith("🗳 Votación final")
    game.next_phase()

    assert "¡ganan los topos!" in game.reveal
    assert "El golpe triunfó" in game.reveal
    assert game.winners == {"Fede", "Gala"}
    assert game.seat("Ana").place == 1
    leading, following = (each.splitlines() for each in game.reveal.split("\n\n")[1:3])
    assert [row.split()[:2] for row in leading] == [["🏆", "Gala"], ["🏆", "Fede"]]
    assert following[0].startswith("▫️ Ana")
    assert game.earned("Eva") == {"round_won": 1500}
    assert game.earned("Gala")["named_analyst"] == 1000
    assert "named_analyst" not in game.earned("Fede")
    assert game.game.coup.succeeded


def test_the_moles_win_on_rounds_with_no_coup_and_the_jester_wins_beside_them(table):
    game = table(f"{SEVEN} jester").deal()
    game.play_rounds("MAM")
    assert "Los topos han ganado más rondas" in game.group.last.text
    game.until("vote")
    game.choose(ana="Inés", fede="Inés", inés="Gala")
    game.next_phase()

    assert "¡ganan los topos!" in game.reveal
    assert "Inés también gana, en solitario, como farsante" in game.reveal
    assert game.winners == {"Fede", "Gala", "Inés"}
    assert game.earned("Inés") == {"won_alone": 4000, "named_mole": 2500}
    assert game.earned("Fede")["round_won"] == 3000
    assert not Coup.objects.exists()


def test_with_no_analyst_there_is_no_coup(table):
    heard = []

    def listen(signal, **kwargs):
        heard.append(signal)

    signals.round_scored.connect(listen)
    signals.game_finished.connect(listen)
    game = table(FIVE).deal()
    game.play_rounds("AAM")
    game.until("vote").next_phase()

    assert "¡ganan los agentes!" in game.reveal
    assert "golpe" not in game.group.transcript().lower()
    assert heard == [signals.round_scored] * 3 + [signals.game_finished]


@pytest.mark.parametrize(
    ("votes", "winner"),
    [
        ({"ana": "Fede", "fede": "Ana"}, "agentes"),
        ({"ana": "Fede", "fede": "Ana", "gala": "Ana"}, "topos"),
        ({}, "topos"),
    ],
    ids=["a mole accused", "no mole accused", "no votes"],
)
def test_with_the_rounds_tied_the_vote_comes_first_and_decides(table, votes, winner):
    game = table(SIX).deal()
    game.until_guessing()
    game.ana.say(game.group, "/saltar")  # which leaves two photos
    game.play_rounds("AM")
    assert "Empate a rondas" in game.group.last.text
    game.until("vote").choose(**votes)
    game.next_phase()

    coup_follows = winner == "agentes"
    assert bool(game.said("Golpe al analista")) == coup_follows
    if coup_follows:
        game.next_phase()
        assert "los topos no señalaron a nadie" in game.reveal
    assert f"¡ganan los {winner}!" in game.reveal
    assert ("Nadie votó" in game.reveal) == (not votes)


def test_bad_votes_change_nothing_and_absent_players_stall_nothing(table):
    game = table(SIX).deal()
    ana, beto, fede = game.ana, game.beto, game.fede
    me, mole = game.seat("Ana").pk, game.seat("Fede").pk
    assert "no está abierta" in ana.press_data(ana.private.last, f"vote:{me}:{mole}").text
    game.carla.block()
    game.group.remove(game.eva)
    game.play_rounds("AAA")

    coup = fede.private.last
    assert "ya no funciona" in ana.press_data(ana.private.last, f"coup:{me}:{mole}").text
    assert "ya no funciona" in fede.press_data(coup, f"coup:{mole}:{game.seat('Gala').pk}").text
    game.until("vote")
    assert "no está abierta" in fede.press(coup, "Eva").text

    ballot = ana.private.last
    for_fede, for_gala = (button.data for button in ballot.buttons[-2:])
    assert "Ana" not in labels(ballot)
    assert "por ti" in ana.press_data(ballot, f"vote:{me}:{me}").text
    assert "ya no funciona" in ana.press_data(ballot, f"vote:{me}:{10**30}").text
    assert "no es tuyo" in beto.press_data(beto.private.last, for_fede).text
    ana.press_data(ballot, for_fede)
    assert "Has elegido a Fede" in ballot.text
    assert "Ya elegiste a Fede" in ana.press_data(ballot, for_gala).text
    late = beto.private.last
    game.next_phase()
    assert "Contra Fede (1): Ana" in game.reveal

    game.open_lobby(beto)
    assert "esa partida ya terminó" in beto.press(late, "Fede").text
    assert late.protected
    assert [each.voter.player.name for each in Ballot.objects.all()] == ["Ana"]


def test_thirty_with_long_names_get_every_message(friends, stage):
    friends.give(friends.dani, *[SEVILLA] * 3)
    crowd = [friends.newcomer("🦔" * 30, last_name="<&>" * 20) for _ in range(29)]
    friends.open_lobby(*crowd)
    while friends.game.phase != "vote":
        stage.wait((friends.game.due_at - stage.clock.now).total_seconds())
    for player in crowd:
        player.press(player.private.last, "Ana")
    stage.wait(30)

    assert friends.said("8 topos (uno es hacker) y 2 solitarios")
    assert friends.said("Contra Ana (29)")
    assert [call for call in stage.telegram.calls if call.status != 200] == []


def test_namesakes_can_be_told_apart_on_a_ballot_and_in_the_reveal(table):
    game = table(FIVE)
    game.fede.rename("Eva")
    game.deal().play_rounds("MMM")
    game.until("vote")
    assert labels(game.ana.private.last) == ["Beto", "Carla", "Eva", "Eva (2)"]
    game.finish_game()
    assert "Eva (2)" in game.reveal


def test_after_an_outage_the_vote_gets_its_time_back_and_the_group_is_told(table, stage):
    game = table(FIVE).deal()
    game.play_rounds("MMM")
    game.until("vote")
    stage.wait(5)
    tasks.pulse(clock=stage.clock)
    stage.jump(300)
    game.choose(ana="Fede")
    assert "Seguimos; tiempo restante: 25 s" in game.group.last.text
    assert Ballot.objects.count() == 1
