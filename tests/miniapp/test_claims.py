"""Claims, as the map's pages get them."""

import pytest

from roles.rules.reports import Kind
from tests.cast import SEVILLA, off
from tests.miniapp.pages import words
from tests.roles import table as tables
from tests.roles.table import FIVE
from tests.roles.test_clues import deal_only


def test_a_page_hears_a_claim_with_the_group_and_whether_it_fitted_with_the_results(
    maps, table, stage
):
    game = table(FIVE).deal().until_guessing()
    page = maps.open(game.beto)

    def claims():
        maps.look()
        return page.sections["claims"]

    game.compose("ana", "radar", "270–370")
    game.share("fede")
    assert claims()["heard"] == []
    stage.wait(10)
    ana, fede = claims()["heard"]
    assert (ana["text"], ana["shape"]) == ("radar, 270–370 km", {"km": [370, 270]})
    assert (fede["name"], fede["fitted"], claims()["ring"]) == ("Fede", None, None)

    game.finish_round()
    assert claims()["heard"][1]["fitted"] is False
    assert claims()["ring"]["metres"] == 27_000

    assert claims()["recap"] is None
    for phase in ("debate", "vote"):
        game.until(phase)
        assert "❌ Fede, ronda 1: " + fede["text"] in words(claims()["recap"])


def test_the_results_give_the_guess_that_counted_for_the_side_beside_the_best(maps, table, stage):
    game = table(FIVE).deal().until_guessing()
    page = maps.open(game.eva)
    for metres in ({"ana": 5_000, "beto": 40, "carla": 80_000}, {"ana": 90_000, "beto": 70_000}):
        for name, far in metres.items():
            game.guess(getattr(game, name), far)
        stage.wait(10)
    game.finish_round()

    rows = [row for row in page.round["answer"]["results"] if row["best"]]
    finals = page.sections["claims"]["ring"]["finals"]
    beto, carla, ana = (finals[str(game.seat(name).pk)] for name in ("Beto", "Carla", "Ana"))
    assert [row["distance"] for row in rows] == ["40 m", "5 km", "80 km"]
    assert [(each["distance"], each["inRing"]) for each in (beto, ana, carla)] == [
        ("40 m", True),
        ("90 km", False),
        ("80 km", False),
    ]
    assert tuple(ana["at"].values()) == pytest.approx(off(SEVILLA, 90_000), abs=1e-5)


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Kind.RADAR, Kind.SATELLITE])
def test_thirty_who_always_claim_fit_one_frame_at_the_vote(maps, table, monkeypatch, kind):
    names = [f"{'Ñ' * 36} {number}" for number in range(27)]
    monkeypatch.setattr(tables, "NAMES", tables.NAMES[:3] + names)
    deal_only(monkeypatch, kind)
    game = table("analyst hacker" + " mole" * 7 + " agent" * 21).deal(photos=5)
    for _ in range(5):
        game.until_guessing()
        game.share(*(player.first_name.lower() for player in game.players))
        game.play_round(**{player.first_name.lower(): 90_000 for player in game.players})
    game.until("vote")

    page = maps.open(game.ana)
    assert len(page.sections["claims"]["heard"]) == 30
    assert page.sections["claims"]["recap"]
