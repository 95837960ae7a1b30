"""Rounds dealt by the real rules, as arrays for `simulation` to play on.

A position is a complex number: kilometres north and east of the sighting.
"""

import math
from dataclasses import replace
from datetime import datetime
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from bot.models import Group
from games.rules import draw, scales
from games.rules.bulletins import LEAST_LEFT, LOOKALIKES, MOST_LEFT
from geo import atlas
from geo.points import EARTH_RADIUS_M, Point, destination
from geo.shapes import Band, Ring, Wedge
from roles.rules import casting, claims, handout, reports
from roles.rules.editions import LATEST
from roles.rules.handout import Truth

ANY_TIME = datetime(2024, 6, 1, 12)  # noqa: DTZ001 (a camera's clock has no zone)
SURVEYED, WEIGHED = 4000, 300


class Rounds(NamedTuple):
    """Each array has a row a round; then a column a player, a place to weigh, or both."""

    roles: list
    truth: np.ndarray
    places: np.ndarray
    area: np.ndarray  # the logarithm of the ground that each place stands for
    in_bulletins: np.ndarray
    against: np.ndarray  # whether a player's paper rules a place out
    fitted: np.ndarray
    hacked: np.ndarray


@cache
def deal(count, *, players, scale_km, seed):
    rng, numbers = Random(seed), np.random.default_rng(seed)
    roles = casting.deal(range(1, players + 1), Group().settings, rng)
    rows = [_round(scene, roles, rng, numbers) for scene in _scenes(count, scale_km, seed)]
    return Rounds(list(roles.values()), *map(np.array, zip(*rows, strict=True)))


@cache
def _scenes(count, scale_km, seed):
    rng, scenes = Random(seed), []
    while len(scenes) < count:
        place = Point(rng.uniform(-55, 65), rng.uniform(-180, 180))
        if atlas.surroundings(place).shore is not atlas.Shore.AT_SEA:
            sighting = draw.last_sighting(place, rng, scale_km)
            scenes.append(reports.Scene(place, sighting, ANY_TIME, None, scale_km))
    return scenes


def _round(scene, roles, rng, numbers):
    truth = scene.km * np.exp(1j * math.radians(scene.bearing))
    km = numbers.uniform(*scales.sighting_km(scene.scale_km), SURVEYED)
    bearing = numbers.uniform(0, math.tau, SURVEYED)
    places = km * np.exp(1j * bearing)
    arc, start = km * 1000 / EARTH_RADIUS_M, math.radians(scene.sighting.lat)
    lat = np.degrees(
        np.arcsin(math.sin(start) * np.cos(arc) + math.cos(start) * np.sin(arc) * places.real / km)
    )

    def rules_out(paper):
        where = {"sighting": scene.sighting, "scale_km": scene.scale_km}
        match reports.shape_of(paper.kind, paper.content, **where):
            case Ring(_, nearest_m, farthest_m):
                return (km < nearest_m / 1000) | (km > farthest_m / 1000)
            case Wedge(_, towards, width):
                along = (places * np.exp(-1j * math.radians(towards))).real
                return along < km * math.cos(math.radians(width / 2))
            case Band(_, south, north):
                return (lat < south) | (lat > north)
        return np.zeros(SURVEYED, bool)

    left = _bulletins(places, truth, numbers)
    lookalikes = [
        destination(scene.sighting, bearing_deg=math.degrees(bearing[n]), distance_m=km[n] * 1000)
        for n in np.flatnonzero(left)[:LOOKALIKES]
    ]
    scene = replace(scene, lookalikes=lookalikes)
    dealt = handout.hand_out(
        roles, scene, insiders=set(), pick=None, rng=rng, edition=LATEST
    ).papers
    papers = [dealt[player] for player in roles]
    against = np.array([rules_out(paper) for paper in papers])
    # Most of the places weighed are where it matters, which `area` makes up for.
    likely = left * np.exp(-1.4 * against.sum(axis=0))
    chance = 0.2 / SURVEYED + 0.4 * left / left.sum() + 0.4 * likely / likely.sum()
    kept = numbers.choice(SURVEYED, WEIGHED, p=chance)
    return (
        np.complex64(truth),
        places[kept].astype(np.complex64),
        -np.log(chance[kept]).astype(np.float32),
        left[kept],
        against[:, kept],
        [claims.fits(paper.kind, paper.content, scene) for paper in papers],
        [paper.truth is Truth.FALSE for paper in papers],
    )


def _bulletins(places, truth, numbers):
    """Two crossing strips that hold the place, each leaving as much as a real bulletin may."""
    left = np.ones(len(places), bool)
    first = np.exp(1j * numbers.uniform(0, math.tau))
    for across in (first, first * 1j):
        offset = ((places - truth) * across).real
        ranked = np.sort(offset[left])
        size = int(len(ranked) * numbers.uniform(LEAST_LEFT, MOST_LEFT))
        start = np.searchsorted(ranked, 0) - numbers.integers(size)
        start = min(max(start, 0), len(ranked) - size)
        left &= (ranked[start] <= offset) & (offset <= ranked[start + size - 1])
    return left
