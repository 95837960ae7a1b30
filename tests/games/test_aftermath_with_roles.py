from django.utils.html import strip_tags

from games import modes
from games.messages.breakdown import point_labels
from games.rules import scoring
from geo.maps import picture
from roles.rules import points
from tests.roles.table import FIVE, Table


def test_a_mole_is_mapped_like_anyone_and_unmasked_only_by_the_breakdown(
    stage, monkeypatch, client, settings
):
    settings.PUBLIC_URL = "http://topos.test"
    scenes, draw = [], picture.draw
    monkeypatch.setattr(picture, "draw", lambda s, **how: scenes.append(s) or draw(s, **how))
    table = Table(stage, monkeypatch, FIVE).deal()
    stage.draws_maps = True
    table.play_round(ana=20_000, fede=3_000, beto=70_000)
    stage.draws_maps = False
    assert [guess.name for guess in scenes[0].guesses] == ["Fede", "Ana", "Beto"]
    [results] = table.said("📋")
    assert table.fede.press(results, "👍").text == table.ana.press(results, "👍").text

    table.play_rounds("AA")
    table.finish_game()
    page = client.get(table.said("Revelación")[0].buttons[0].url.removeprefix(settings.PUBLIC_URL))
    text = " ".join(strip_tags(page.text).split())
    for part in ("Ganaron los agentes.", "Fede topo", "3 km · 1 señuelo despiste +"):
        assert part in text
    assert text.count("ronda ganada +500") == 4 * 3
    assert text.count("partida ganada +2.000") == 4

    labelled = {*point_labels(), *modes.of(table.game).point_labels}
    assert labelled == {*scoring.Kind, *points.Kind}
    stage.wait(600)
    assert table.game.rounds.first().source_pay == 1_200
