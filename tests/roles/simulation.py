"""Simulated players, on the real rules. docs/topos-mode.md states the model."""

import cmath
import math
import statistics
from collections import Counter
from datetime import datetime
from random import Random
from typing import NamedTuple

from bot.models import Group
from games.models import Side
from games.rules import draw, scoring
from games.rules.limits import SIGHTING_KM
from geo import atlas
from geo.points import Point, destination
from roles.rules import casting, handout, limits, points, reports
from roles.rules.casting import Role
from roles.rules.ending import Ending
from roles.rules.handout import Truth

ROUNDS = 5
# The error of a hunch from the photo and the bulletins, along each axis, and the guesses spent.
GOOD, ORDINARY = (60, 2), (120, 3)
PHOTO_SPREAD, PLAYER_SPREAD = 0.8, 0.5
DOUBT = 0.25
PLACES_WEIGHED = 60
GOOD_MOLE_LIES = 0.5
VOTE_NOISE = 1.0
ANALYST_SPOTTED = 0.15
ANY_TIME = datetime(2024, 6, 1, 12)  # noqa: DTZ001 (a camera's clock has no zone)


class Played(NamedTuple):
    """A game before any scale is applied to it."""

    roles: dict
    good: set
    rounds: list  # of (distances in metres, papers, the sighting's distance)
    votes: dict
    coup_choices: dict


def play(games, *, players, seed, blur=1.0):
    rng = Random(seed)
    return [_game(players, blur, rng) for _ in range(games)]


def summarise(games, *, scale_km):
    """The agents' share of wins, and the mean points of a good agent and of a good mole."""
    wins, totals = 0, {Side.AGENTS: [], Side.MOLES: []}
    for game in games:
        winner, earned = _score(game, scale_km * 1000)
        wins += winner is Side.AGENTS
        for player in game.good:
            totals[game.roles[player].side].append(earned[player])
    return wins / len(games), *map(statistics.mean, totals.values())


def _game(players, blur, rng):
    roles = casting.deal(range(1, players + 1), Group().settings, rng)
    agents, moles = ([p for p in roles if roles[p].side is s] for s in (Side.AGENTS, Side.MOLES))
    others = [player for player in roles if player not in moles]
    good, rounds, caught_out = {rng.choice(agents), rng.choice(moles)}, [], Counter()
    for _ in range(ROUNDS):
        scene = _scene(rng)
        papers = handout.hand_out(roles, scene, insiders=set(), pick=None, rng=rng).papers
        claims = {p: _claim(papers[p], scene, p in good, rng) for p in roles}
        caught_out.update(p for p, claim in claims.items() if claim.truth is Truth.FALSE)
        difficulty, distances = blur * rng.lognormvariate(0, PHOTO_SPREAD), {}
        for player in others:
            error_km = (GOOD if player in good else ORDINARY)[0] * difficulty
            error_km *= rng.lognormvariate(0, PLAYER_SPREAD)
            distances[player] = _miss_m(scene, claims.values(), error_km, rng)
        rounds.append((distances, papers, scene.km * 1000))

    def suspect(voter):
        options = others if voter in moles else [player for player in roles if player != voter]
        return max(options, key=lambda player: caught_out[player] + rng.gauss(0, VOTE_NOISE))

    analysts = [player for player in roles if roles[player] is Role.ANALYST]
    spotted = analysts and rng.random() < ANALYST_SPOTTED
    coup_choices = {mole: rng.choice(analysts if spotted else others) for mole in moles}
    return Played(roles, good, rounds, {voter: suspect(voter) for voter in roles}, coup_choices)


def _scene(rng):
    while True:
        place = Point(rng.uniform(-55, 65), rng.uniform(-180, 180))
        if atlas.surroundings(place).shore is not atlas.Shore.AT_SEA:
            return reports.Scene(place, draw.last_sighting(place, rng), ANY_TIME)


def _claim(paper, scene, is_good, rng):
    """What a player tells the group. A mole who does not lie says nothing of use."""
    if paper.truth is not Truth.COVER or (is_good and rng.random() > GOOD_MOLE_LIES):
        return paper
    return handout.Paper(paper.kind, Truth.FALSE, reports.false_report(paper.kind, scene, rng))


def _miss_m(scene, claims, error_km, rng):
    """A player weighs places around their hunch, and guesses the weighted mean.

    A place is a complex number: its distance and bearing from the sighting.
    """

    def near(centre):
        return centre + complex(rng.gauss(0, error_km), rng.gauss(0, error_km))

    truth = cmath.rect(scene.km, math.radians(scene.bearing))
    hunch, claims = near(truth), [claim for claim in claims if claim.content]
    places = [near(hunch) for _ in range(PLACES_WEIGHED)]
    weights = [_weight(place, scene.sighting, claims) for place in places]
    guess = sum(map(complex.__mul__, places, weights)) / sum(weights)
    return abs(guess - truth) * 1000


def _weight(place, sighting, claims):
    km, bearing = abs(place), math.degrees(cmath.phase(place))
    if not SIGHTING_KM[0] <= km <= SIGHTING_KM[1]:
        return 1e-9
    lat, weight = destination(sighting, bearing_deg=bearing, distance_m=km * 1000).lat, 1
    for kind, _, says in claims:
        if kind is reports.Kind.SATELLITE:
            fits = (
                abs(math.remainder(bearing - says["bearing"], 360)) <= 180 / limits.COMPASS_POINTS
            )
        elif kind is reports.Kind.RADAR:
            fits = says["from_km"] <= km <= says["to_km"]
        else:
            fits = kind is not reports.Kind.LATITUDE or says["from_deg"] <= lat <= says["to_deg"]
        weight *= 1 if fits else DOUBT
    return weight


def _score(game, scale_m):
    earned, closest, winners = Counter(), Counter(), []
    for distances, papers, sighting_m in game.rounds:
        showings = {
            p: points.Showing(role, distances.get(p), hacked=papers[p].truth is Truth.FALSE)
            for p, role in game.roles.items()
        }
        verdict = points.judge_round(
            showings, sighting_m=sighting_m, scale_m=scale_m, hit_needed=False
        )
        winners.append(verdict.winner)
        earned.update({player: sum(kinds.values()) for player, kinds in verdict.points.items()})
        # A player's last guess is their best; the earlier ones only cost efficiency.
        attempts = [
            scoring.Attempt(player, metres + 1000 * left, ANY_TIME, -left)
            for player, metres in distances.items()
            for left in range((GOOD if player in game.good else ORDINARY)[1])
        ]
        for player, score in scoring.score_round(attempts, scale_m=scale_m).items():
            earned[player] += sum(score.points.values())
            closest[player] += scoring.Kind.CLOSEST in score.points
    has_coup = Ending(game.roles, winners, votes=game.votes).has_coup
    ending = Ending(game.roles, winners, closest, game.votes, game.coup_choices if has_coup else {})
    earned.update({player: sum(ending.points_of(player).values()) for player in game.roles})
    return ending.winner, earned
