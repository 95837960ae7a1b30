"""The sighting, the bulletins and the reports, as players get them on each scale."""

import io
import re
from random import Random

import pytest
from PIL import Image

from bot.courier.pacing import Pacer
from games import disclosure
from games.models import Game
from games.rules import bulletins, draw
from geo import atlas
from geo.maps import clue_picture
from geo.maps.viewport import Viewport
from geo.points import Point, distance_m
from geo.shapes import Ring
from roles import report_maps, selectors
from roles.messages.reports import reading
from roles.rules import handout, reports
from roles.rules.casting import Role
from roles.rules.reports import Kind
from tests.cast import SEVILLA, said
from tests.roles import table as tables
from tests.roles.table import FIVE, NOON, SEVEN
from tests.roles.test_leaks import replay

pytestmark = pytest.mark.slow

PLACE = Point(*SEVILLA)


def deal_only(monkeypatch, kind):
    monkeypatch.setattr(handout, "_kinds", lambda options, *_: dict.fromkeys(options, kind))


def papers(player):
    return said(player.private, "📁")


@pytest.mark.parametrize(
    ("scale_km", "nearest", "farthest", "winning"),
    [(3, 2, 12, "540 m"), (30, 20, 120, "5,4 km"), (1500, 100, 600, "27 km")],
)
def test_the_sighting_and_the_winning_distance_shrink_with_the_scale_and_never_grow(
    table, scale_km, nearest, farthest, winning
):
    game = table(FIVE, scale_km=scale_km).deal().until_guessing()
    (pin,) = game.said("Último avistamiento")
    at = Point(pin.lat, pin.lon)
    assert nearest <= distance_m(at, PLACE) / 1000 <= farthest
    assert re.search(rf"\b{nearest}\b.*\b{farthest} km", pin.text)
    assert atlas.nearest_place(at, "es").name in pin.text
    assert winning in game.said("Modo Topos")[-1].text


@pytest.mark.parametrize(("scale_km", "radar_km", "band_deg"), [(3, 2, 0.04), (30, 20, 0.4)])
def test_reports_shrink_with_the_scale(scale_km, radar_km, band_deg):
    rng = Random(3)
    for _ in range(30):
        place = Point(rng.uniform(-90, 90), rng.uniform(-180, 180))
        sighting = draw.last_sighting(place, rng, scale_km)
        scene, told = reports.Scene(place, sighting, scale_km=scale_km), {}
        for kind in sorted(reports.LOCATING):
            for write, is_true in ((reports.true_report, True), (reports.false_report, False)):
                content = write(kind, scene, rng)
                shape = reports.shape_of(kind, content, sighting=sighting, scale_km=scale_km)
                assert shape.holds(place) is is_true
                told |= content
        assert told["to_km"] - told["from_km"] == pytest.approx(radar_km)
        assert told["to_deg"] - told["from_deg"] == pytest.approx(band_deg)


def test_moles_know_the_second_bulletin_and_it_never_changes(table, stage, monkeypatch):
    game = table(FIVE).deal().until_guessing()
    secret = re.search("objetivo: (.*)\\.", papers(game.fede)[0].text)[1]
    assert secret.startswith("España, ")
    assert not any(secret in each.text for each in game.ana.private.bot_messages)
    assert disclosure.view_of(game.game.round).bulletins == []

    monkeypatch.setattr(bulletins, "write", None)  # as if the rules had changed meanwhile
    stage.wait(120)
    first, second = (each.text for each in game.said("Boletín"))
    assert ": Europa" in first
    assert f": {secret}. " in second


@pytest.mark.parametrize("scale_km", [3, 150])
def test_a_false_range_or_band_survives_the_bulletins(table, scale_km):
    round_ = table(FIVE, scale_km=scale_km).deal().until_guessing().game.round
    _, second = bulletins.write(round_.point, round_.sighting, scale_km=scale_km, language="es")
    assert len(second.lookalikes) > 10
    assert all(map(second.holds, second.lookalikes))

    scene, rng = selectors.scene(round_), Random(1)
    for kind in (Kind.RADAR, Kind.LATITUDE) * 10:
        lie = reports.cover_story(kind, scene, rng)
        shape = reports.shape_of(kind, lie, sighting=scene.sighting, scale_km=scale_km)
        assert not shape.holds(PLACE)
        assert any(map(shape.holds, second.lookalikes))


def test_a_game_begun_by_the_release_keeps_its_clues(table, stage):
    game = table(FIVE, scale_km=3).deal()
    Game.objects.update(scaled_clues=False)
    game.until_guessing()
    stage.wait(120)
    assert distance_m(game.game.round.sighting, PLACE) >= 100e3
    assert [each.text.split(": ")[1].split(".")[0] for each in game.said("Boletín")] == [
        "Europa",
        "España",
    ]
    assert "objetivo: España." in papers(game.fede)[0].text


@pytest.mark.parametrize("kind", sorted(reports.LOCATING))
def test_a_map_shades_the_place_for_an_agent_and_not_for_a_mole(table, stage, monkeypatch, kind):
    stage.draws_maps = True
    deal_only(monkeypatch, kind)
    monkeypatch.setattr(bulletins, "LOOKALIKES", 0)  # or a lie's outline may touch the place
    game = table(FIVE).deal().until_guessing()
    area = Ring(game.game.round.sighting, 100e3, 600e3)
    view = Viewport.framing(area.centre, area.outline()[0], clue_picture.SIDE, margin=16)
    x, y = map(round, view.locate(PLACE))

    def orange_at_the_place(player):
        (message,) = papers(player)
        assert message.protected
        with Image.open(io.BytesIO(message.data)) as image:
            red, _, blue = image.crop((x - 3, y - 3, x + 4, y + 4)).resize((1, 1)).getpixel((0, 0))
        return red - blue

    assert orange_at_the_place(game.ana) > orange_at_the_place(game.fede) + 20
    game.ana.say(game.ana.private, "/rol")
    assert game.ana.private.last.data == papers(game.ana)[0].data


def test_a_map_and_its_moment_are_the_same_whoever_holds_the_report(table, stage, monkeypatch):
    """Everyone's says the same here: true for the agents, a lie for the moles and the victim."""
    stage.draws_maps = True
    deal_only(monkeypatch, Kind.RADAR)
    for writer in ("true_report", "false_report"):
        monkeypatch.setattr(reports, writer, lambda *_: {"from_km": 270, "to_km": 370})

    def moves(game):
        game.deal().until_guessing()
        return [
            (each.at, each.kind, each.data, each.protected)
            for player in game.players
            for each in papers(player)
        ]

    other = "analyst mole agent hacker agent agent agent"
    first, second = (replay(table, stage, monkeypatch, roles, moves) for roles in (SEVEN, other))
    assert first == second
    assert len(first) == 7
    assert {each[1:] for each in first} == {("photo", first[0][2], True)}


@pytest.mark.parametrize(("roles", "insiders"), [(FIVE, set()), (FIVE, {0}), (SEVEN, set())])
def test_the_types_dealt_are_the_same_whoever_the_moles_are(roles, insiders):
    scene = reports.Scene(PLACE, Point(39, -4), NOON)

    def types(cast, seed):
        papers, _ = handout.hand_out(cast, scene, insiders=insiders, pick=1, rng=Random(seed))
        return [paper.kind for paper in papers.values()]

    in_order = [Role(role) for role in roles.split()]
    casts = [dict(enumerate(in_order[n:] + in_order[:n])) for n in range(len(in_order))]
    deals = [[types(cast, seed) for cast in casts] for seed in range(12)]
    assert all(each == deal[0] for deal in deals for each in deal)
    assert {kind for deal in deals for kind in deal[0]} == set(Kind)


def test_thirty_get_one_message_each_within_3_s_under_telegrams_limits(table, stage, monkeypatch):
    names = [f"{'Maximiliana ' * 5}{number}" for number in range(27)]
    monkeypatch.setattr(tables, "NAMES", tables.NAMES[:3] + names)
    deal_only(monkeypatch, Kind.RADAR)
    game = table("analyst hacker" + " mole" * 7 + " agent" * 21).deal()
    stage.courier.pacer = Pacer()
    game.next_phase()
    assert 0 < sum(len(papers(player)) for player in game.players) < 30  # the limits do bite
    stage.wait(1)
    stage.wait(1)
    shown = game.said("Ronda 1 de")[0].at
    for player in game.players:
        (message,) = papers(player)
        assert (message.kind, message.at - shown < 3) == ("photo", True)

    (analysis,) = papers(game.ana)
    game.ana.press(analysis, "Carla")
    assert "Carla no tiene un informe verdadero" in analysis.text


def test_a_report_whose_map_cannot_be_drawn_still_arrives(table, stage, monkeypatch):
    stage.expects_errors = True
    deal_only(monkeypatch, Kind.RADAR)
    monkeypatch.setattr(report_maps, "draw", lambda **_: 1 / 0)
    game = table(FIVE).deal().until_guessing()
    (message,) = papers(game.ana)
    assert (message.kind, message.protected) == ("text", True)
    assert "km del último avistamiento" in message.text


@pytest.mark.parametrize(("lat", "lon"), [(90, 0), (-89, 20), (-17, 180)])
def test_maps_are_drawn_at_the_ends_of_the_earth(lat, lon):
    says = {"kind": "radar", "content": {"from_km": 270, "to_km": 370}}
    jpeg = report_maps.draw(**says, lat=lat, lon=lon, scale_km=150, language="en")
    assert Image.open(io.BytesIO(jpeg)).size == (720, 720)


@pytest.mark.parametrize(
    ("lat", "hour", "season", "suggests"),
    [
        (40, 9, "summer", ["sombras apuntan al oeste", "Días largos"]),
        (40, 13, "winter", ["sombras apuntan al norte", "Días cortos"]),
        (-40, 13, "winter", ["sombras apuntan al sur", "Días cortos"]),
        (40, 19, "spring", ["sombras largas hacia el este"]),
        (40, 1, "autumn", ["de noche", "hojas"]),
        (5, 13, "spring", ["a plomo", "trópico"]),
    ],
)
def test_a_forensic_report_says_what_its_light_and_season_suggest(lat, hour, season, suggests):
    text = reading(Kind.FORENSIC, {"minute": hour * 60, "season": season}, Point(lat, 0))
    assert [part for part in suggests if part not in text] == []
