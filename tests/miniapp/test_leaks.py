"""Everything that pages are sent, and when, under another deal or another real place."""

import copy
import re

from games.models import Round
from miniapp import pace
from roles.services import dealing
from tests.cast import SEVILLA, off
from tests.miniapp.pages import map_button, words
from tests.roles.table import SEVEN
from tests.roles.test_leaks import replay


def recording(maps, stage, monkeypatch):
    """From now on the pages hear of every change as it happens."""
    settle = type(stage).settle
    monkeypatch.setattr(pace.shared, "_buckets", type(pace.shared._buckets)())
    monkeypatch.setattr(stage, "settle", lambda: (settle(stage), maps.look()))


def photo_of(page):
    response = page.photo(page.round["id"])
    return response.status_code, response.content, {**response.headers, "Expires": None}


def boards_of(page):
    sent = ((frame["now"], frame.get("sections", {}).get("board")) for frame in page.frames)
    return [(now, board) for now, board in sent if board]


def without_report(frame):
    """All of it but the report that is the player's own to know."""
    frame = copy.deepcopy(frame)
    if papers := frame.get("sections", {}).get("papers"):
        text = words(papers["dossier"]["text"])
        papers["dossier"]["text"] = re.sub(r"Tu informe(.+\n?)+", "", text)
    return frame


def test_pages_are_sent_the_same_game_under_another_deal(maps, table, stage, monkeypatch):
    def use_powers(pages):
        for page in pages:
            card = page.papers["poll"] or page.papers["dossier"]
            if card["choices"]:
                choice = card["choices"][0 if page is pages[-1] else dealing.rng.randrange(3)]
                assert "error" not in page.ask("choose", data=choice["data"])

    def moves(game):
        recording(maps, stage, monkeypatch)
        game.deal()
        pages = [maps.open(player) for player in game.players]
        ana, fede, hugo = pages[0], pages[4], pages[6]
        game.dani.open_link(f"https://t.me/{stage.telegram.username}?start=map_{ana.key}")
        onlooker = maps.open(game.dani)
        use_powers(pages)
        game.until_guessing()
        use_powers(pages)
        game.compose("fede", "radar", "100–150")
        game.compose("ana", "radar", "550–600")
        fede.guess(off(SEVILLA, 60))  # a decoy in one deal, a hit in the other
        fede.guess(off(SEVILLA, 20))  # too soon
        fede.ask("ready", round=fede.round["id"])
        hugo.guess(off(SEVILLA, 70))  # an agent in both
        photos = [photo_of(page) for page in (onlooker, fede)]
        game.finish_round()
        game.play_round(hugo=9_000, carla=400_000)
        game.play_round(hugo=30)
        while game.game.phase != "vote":
            use_powers(pages)
            game.next_phase()
        use_powers(pages)
        stage.wait((game.game.due_at - stage.clock.now).total_seconds() - 0.1)

        seen = {
            "an onlooker": list(onlooker.frames),
            "an agent": [without_report(frame) for frame in hugo.frames],
            "everyone's boards": [boards_of(page) for page in pages],
            "photos": photos,
        }
        assert all(set(page.sections) == {"board", "papers", "claims"} for page in pages)
        assert "✅" in words(onlooker.sections["claims"]["recap"])
        maps.close()
        return seen

    other = "analyst mole agent hacker agent agent agent"
    first, second = (replay(table, stage, monkeypatch, roles, moves) for roles in (SEVEN, other))
    assert len(first["an onlooker"]) > 12
    for part in first:
        assert first[part] == second[part], part


def test_before_the_results_nothing_sent_depends_on_the_real_place(maps, table, stage, monkeypatch):
    def moves_with_the_place_at(lat, lon):
        def moves(game):
            recording(maps, stage, monkeypatch)
            game.deal()
            Round.objects.update(lat=lat, lon=lon)
            page = maps.open(game.ana, map_button(game.ana.private))
            game.until_guessing()
            page.guess((38.0, -4.0))
            game.beto.pin(game.group, 39.0, -5.0)
            page.ask("search", text="santa maria", near=page.round["sighting"])
            page.ask("look", lat=38, lon=-4, km=100)
            stage.wait(59)
            before = list(page.frames), photo_of(page)
            game.finish_round()
            answer = page.round["answer"]
            maps.close()
            return before, answer

        return moves

    here, there = (
        replay(table, stage, monkeypatch, "agent agent agent", moves_with_the_place_at(*place))
        for place in (SEVILLA, (38.7223, -9.1393))
    )
    assert here[0] == there[0]
    assert here[1] != there[1]
