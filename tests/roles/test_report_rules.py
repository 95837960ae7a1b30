"""Reports, anywhere on the globe."""

from dataclasses import asdict
from datetime import datetime
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.models import Group
from games.models import Side
from games.rules import draw
from geo import atlas
from geo.points import Point, bearing_deg, distance_m
from roles.messages.reports import in_words
from roles.rules import casting, editions, handout, reports
from roles.rules.casting import Role
from roles.rules.handout import Truth, hand_out
from roles.rules.reports import Kind, Scene
from tests.cast import PLACES, SEVILLA
from tests.roles.table import NOON

anywhere = st.builds(Point, st.floats(-90, 90), st.floats(-180, 180))
times = st.datetimes(datetime(1990, 1, 1), datetime(2040, 1, 1))  # noqa: DTZ001
seeds = st.integers(0, 2**32)
EASTER_ISLAND = Point(-27.12, -109.35)


def both(kind, place, seed, taken_at=None, altitude_m=None):
    rng = Random(seed)
    scene = Scene(place, draw.last_sighting(place, rng), taken_at, altitude_m)
    pair = reports.true_report(kind, scene, rng), reports.false_report(kind, scene, rng)
    assert pair[0].keys() == pair[1].keys()
    assert in_words(kind, pair[0]) != in_words(kind, pair[1])
    return scene.sighting, *pair


def apart(a, b, turn):
    return min((a - b) % turn, (b - a) % turn)


@given(anywhere, seeds)
def test_a_satellite_gives_the_nearest_compass_point_or_one_90_degrees_off(place, seed):
    sighting, true, false = both(Kind.SATELLITE, place, seed)
    bearing = bearing_deg(sighting, place)
    assert apart(true["bearing"], bearing, 360) <= 22.5
    assert apart(false["bearing"], bearing, 360) >= 90
    assert {true["bearing"], false["bearing"]} <= set(range(0, 360, 45))


@given(anywhere, seeds)
def test_a_radar_range_holds_the_distance_off_centre_or_misses_it(place, seed):
    sighting, true, false = both(Kind.RADAR, place, seed)
    km = distance_m(sighting, place) / 1000
    assert true["from_km"] <= km <= true["to_km"]
    assert abs(true["from_km"] + 50 - km) >= 5
    assert not false["from_km"] <= km <= false["to_km"]
    for report in (true, false):
        assert report["from_km"] in range(100, 501, 10)
        assert report["to_km"] == report["from_km"] + 100


@given(anywhere, seeds)
@example(Point(90, 0), 1)
@example(Point(-90, 0), 1)
@example(Point(0, 180), 1)
def test_a_latitude_band_holds_the_place_or_is_another_within_the_sightings_reach(place, seed):
    sighting, true, false = both(Kind.LATITUDE, place, seed)
    assert true["from_deg"] <= place.lat <= true["to_deg"]
    assert not false["from_deg"] <= place.lat <= false["to_deg"]
    for report in (true, false):
        assert report["from_deg"] in range(-90, 89)
        assert report["to_deg"] == report["from_deg"] + 2
        assert report["from_deg"] - 5.4 <= sighting.lat <= report["to_deg"] + 5.4  # 600 km


@given(anywhere, seeds, times)
def test_a_forensic_time_is_right_to_10_minutes_or_5_hours_off(place, seed, taken_at):
    _, true, false = both(Kind.FORENSIC, place, seed, taken_at)
    minute = taken_at.hour * 60 + taken_at.minute + taken_at.second / 60
    assert apart(true["minute"], minute, 1440) <= 5
    assert apart(false["minute"], minute, 1440) >= 300
    assert {true["minute"], false["minute"]} <= set(range(0, 1440, 10))
    assert apart(false["minute"], true["minute"], 1440) >= 300


@pytest.mark.parametrize(
    ("month", "hour", "believable_hours"),
    [
        (6, 10, range(15, 19)),
        (12, 20, range(1, 7)),
        (12, 13, None),  # five hours off, it is dark
        (6, 20, None),  # the sun is low, and the photo may show that
    ],
)
def test_a_false_time_in_madrid_has_the_photos_light_or_is_not_dealt(month, hour, believable_hours):
    taken_at = NOON.replace(month=month, day=21, hour=hour)
    scene = reports.Scene(Point(40.4, -3.7), Point(42, -3), taken_at)
    cast = dict(enumerate([Role.HACKER, *[Role.AGENT] * 7]))
    papers = [
        hand_out(cast, scene, insiders=set(), pick=1, rng=Random(seed)).papers[1]
        for seed in range(60)
    ]
    hours = {paper.content["minute"] // 60 for paper in papers if paper.kind is Kind.FORENSIC}
    assert bool(hours) == bool(believable_hours)
    assert hours <= set(believable_hours or ())


@pytest.mark.parametrize(
    ("month", "north", "south"),
    [(12, "winter", "summer"), (2, "winter", "summer"), (3, "spring", "autumn")],
)
def test_the_season_is_the_hemispheres(month, north, south):
    for lat, season in ((40, north), (-40, south)):
        _, true, _ = both(Kind.FORENSIC, Point(lat, 0), 1, NOON.replace(month=month))
        assert true["season"] == season


@settings(max_examples=40)
@given(seeds, st.none() | st.floats(-100, 5000))
def test_terrain_is_the_places_own_or_other_land(seed, altitude_m):
    rng = Random(seed)
    points = iter(lambda: Point(rng.uniform(-90, 90), rng.uniform(-180, 180)), None)
    place = next(
        each for each in points if Kind.TERRAIN in reports.possible_kinds(Scene(each, each))
    )
    _, true, false = both(Kind.TERRAIN, place, seed, altitude_m=altitude_m)
    assert true == asdict(atlas.surroundings(place, altitude_m=altitude_m))
    assert false not in (true, asdict(atlas.surroundings(place)))
    assert false["shore"] != "at_sea"


def test_a_lone_island_still_gets_false_terrain_on_land():
    _, true, false = both(Kind.TERRAIN, EASTER_ISLAND, 1)
    assert true["shore"] == false["shore"] == "coast"


def test_forensic_needs_a_time_and_terrain_needs_land():
    land, sea = Point(*SEVILLA), Point(30, -40)
    assert set(reports.possible_kinds(Scene(land, land, NOON))) == set(Kind)
    assert reports.possible_kinds(Scene(sea, sea)) == ["satellite", "radar", "latitude"]


@given(anywhere | st.sampled_from([Point(*at) for at in PLACES]), seeds, st.integers(5, 30))
def test_the_agents_always_hold_three_types_and_only_the_victim_a_false_one(place, seed, players):
    rng = Random(seed)
    roles = casting.deal(range(1, players + 1), Group().settings, rng)
    scene = Scene(place, draw.last_sighting(place, rng), rng.choice([None, NOON]))
    source, pick = rng.choice(list(roles)), rng.choice([None, *roles])
    papers, victim = handout.hand_out(
        roles, scene, insiders={source}, pick=pick, rng=rng, edition=editions.LATEST
    )

    agents = {each for each in roles if roles[each].side is Side.AGENTS} - {source}
    covered = {each for each in roles if roles[each].side is Side.MOLES} | {source}
    assert len({papers[agent].kind for agent in agents}) >= 3
    assert {paper.kind for paper in papers.values()} <= set(reports.possible_kinds(scene))
    assert {each for each in roles if papers[each].truth is Truth.COVER} == covered
    assert sum(papers[agent].kind in reports.LOCATING for agent in agents) > len(agents) / 2
    for kind, truth, content in papers.values():
        shape = reports.shape_of(kind, content, sighting=scene.sighting, scale_km=150)
        assert content
        assert not shape or shape.holds(place) == (truth is Truth.TRUE)
    assert {each for each in roles if papers[each].truth is Truth.FALSE} == {victim} & agents
    assert victim in ({None} if players < 7 else {pick} if pick else agents)
