"""Simulated players, on the real rules. docs/topos-mode.md states the model.

All the games are played at once: an array has a row a game, and then a column a player.
"""

import enum
import statistics
from collections import Counter
from typing import NamedTuple

import numpy as np

from games.models import Side
from games.rules import scoring
from games.rules.limits import CLUE_SCALE_KM
from roles.rules import editions, points
from roles.rules.casting import Role
from roles.rules.ending import Ending
from tests.roles.simulated_rounds import ANY_TIME, deal

ROUNDS = 5
# A hunch's error along each axis, in scales. An ordinary player's median miss is one scale.
GOOD_ERROR, ORDINARY_ERROR = 0.5, 0.85
SHARED_ERROR = 0.5  # the part of its variance that is the same for everyone
PHOTO_SPREAD, PLAYER_SPREAD = 0.5, 0.25
DOUBT = 0.25  # what is left of a place's odds when a claim rules it out
PATIENCE = 2  # after so many claims that did not fit, a player is ignored
CARE = 2  # odds are raised to this power before a pin is drawn from them
SCATTERED_PINS = 3
GOOD_MOLE_LIES = 0.5
VOTE_NOISE = 1.0
ANALYST_SPOTTED = 0.15


class Strategy(enum.Enum):
    ORDINARY = None, "ordinary play"
    SCATTER = Side.AGENTS, "agents scatter pins"
    COPY = Side.AGENTS, "agents copy the crowd"
    NEVER_SHARE = Side.AGENTS, "agents never share"
    NEVER_CLAIM = Side.MOLES, "moles never claim"
    ECHO = Side.MOLES, "moles echo an agent"


class Played(NamedTuple):
    roles: list
    scale_km: int
    good_agent: int
    good_mole: int
    rounds: list  # of (each pin's miss in metres, who was hacked, the sighting's miss)
    votes: np.ndarray
    coup_choices: np.ndarray


def play(games, *, players, seed, scale_km=CLUE_SCALE_KM, strategy=Strategy.ORDINARY):
    """Each game draws its rounds from a pool of a third as many as there are games."""
    pool = deal(games // 3, players=players, scale_km=min(scale_km, CLUE_SCALE_KM), seed=seed)
    table = _Table(pool, games, strategy, np.random.default_rng([seed, players]))
    rounds = [table.play_round(scale_km) for _ in range(ROUNDS)]
    return Played(
        pool.roles, scale_km, table.good_agent, table.good_mole, rounds, table.vote(), table.coup()
    )


def summarise(played, *, edition=editions.LATEST):
    """The agents' share of wins, and the mean points of a good agent and of a good mole."""
    outcomes = [_score(played, game, edition) for game in range(len(played.votes))]
    return tuple(map(statistics.fmean, zip(*outcomes, strict=True)))


class _Table:
    def __init__(self, pool, games, strategy, rng):
        self.pool, self.strategy, self.rng = pool, strategy, rng
        self.shape = (games, len(pool.roles))
        self.is_mole = np.array([role.side is Side.MOLES for role in pool.roles])
        self.agents = np.flatnonzero([role.side is Side.AGENTS for role in pool.roles])
        self.good_agent, self.good_mole = pool.roles.index(Role.AGENT), pool.roles.index(Role.MOLE)
        self.misfits = np.zeros(self.shape)
        self.scratch = np.empty((*self.shape, pool.places.shape[1]), np.float32)

    def play_round(self, scale_km):
        """A pin on the photo and one's own paper, one on the claims, and one on the bulletins."""
        pool, dealt = self.pool, self.rng.integers(len(self.pool.truth), size=self.shape[0])
        truth, places = pool.truth[dealt, None], pool.places[dealt]
        against = pool.against[dealt].astype(np.float32)
        paper, speaks = self._claims()
        trust = speaks * np.clip(1 - self.misfits / PATIENCE, 0, 1)
        if self.strategy is Strategy.NEVER_SHARE:
            trust *= 0  # whoever speaks is a mole
        weight = np.zeros(self.shape, np.float32)
        np.add.at(weight, (np.arange(len(dealt))[:, None], paper), trust)

        def pin(odds, care=CARE):
            np.multiply(odds, care, out=self.scratch)
            self.scratch += pool.area[dealt, None]
            return self._pin(self.scratch, places)

        odds = self._hunches(truth, places, scale_km) + np.float32(np.log(DOUBT)) * against
        pins = [pin(odds)]
        # A player's own claim is no news to them.
        heard = weight[:, None] @ against - trust.astype(np.float32)[..., None] * against
        odds[:, ~self.is_mole] += np.float32(np.log(DOUBT)) * heard[:, ~self.is_mole]
        pins.append(pin(odds))
        odds -= np.float32(1000) * ~pool.in_bulletins[dealt, None]
        pins.append(pin(odds))
        if self.strategy is Strategy.SCATTER:
            pins[-1:] = [pin(odds, care=1) for _ in range(SCATTERED_PINS)]
        if self.strategy is Strategy.COPY:
            crowd = np.median(pins[-1].real, axis=1) + 1j * np.median(pins[-1].imag, axis=1)
            leads = np.arange(self.shape[1]) == self.good_agent
            pins.append(np.where(leads, pins[-1], crowd[:, None]))

        self.misfits += speaks & ~np.take_along_axis(pool.fitted[dealt], paper, axis=1)
        misses_m = np.abs(np.stack(pins, axis=2) - truth[:, None]) * 1000
        return misses_m.tolist(), pool.hacked[dealt].tolist(), (abs(truth[:, 0]) * 1000).tolist()

    def vote(self):
        games, players = self.shape
        suspicion = self.misfits[:, None] + self.rng.normal(
            0, VOTE_NOISE, (games, players, players)
        )
        spared = np.eye(players, dtype=bool) | np.outer(self.is_mole, self.is_mole)
        return np.where(spared, -np.inf, suspicion).argmax(axis=2)

    def coup(self):
        choices = self.rng.choice(np.flatnonzero(~self.is_mole), self.shape)
        if Role.ANALYST in self.pool.roles:
            spotted = self.rng.random(len(choices)) < ANALYST_SPOTTED
            choices[spotted] = self.pool.roles.index(Role.ANALYST)
        return choices

    def _claims(self):
        """Whose paper each player would claim, and whether they speak."""
        seats = np.arange(self.shape[1])
        echoes = (seats == self.good_mole) & (self.rng.random(self.shape) > GOOD_MOLE_LIES)
        if self.strategy is Strategy.ECHO:
            echoes |= self.is_mole
        elif self.strategy is Strategy.NEVER_SHARE:
            echoes[:] = False
        paper = np.where(echoes, self.rng.choice(self.agents, self.shape), seats)
        quiet = {Strategy.NEVER_SHARE: ~self.is_mole, Strategy.NEVER_CLAIM: self.is_mole}
        return paper, ~np.broadcast_to(quiet.get(self.strategy, False), self.shape)

    def _hunches(self, truth, places, scale_km):
        """The logarithm of each place's odds by the photo alone. A mole's decoys ignore it."""
        rng, for_all = self.rng, (self.shape[0], 1)

        def slip(shape, share):
            return (rng.normal(size=shape) + 1j * rng.normal(size=shape)) * share**0.5

        skill = np.where(np.arange(self.shape[1]) == self.good_agent, GOOD_ERROR, ORDINARY_ERROR)
        error = scale_km * skill * rng.lognormal(0, PHOTO_SPREAD, for_all)
        error *= rng.lognormal(0, PLAYER_SPREAD, self.shape)
        hunch = truth + error * (slip(for_all, SHARED_ERROR) + slip(self.shape, 1 - SHARED_ERROR))
        apart = places[:, None] - hunch.astype(np.complex64)[..., None]
        pull = (~self.is_mole / (-2 * error**2)).astype(np.float32)
        return (apart.real**2 + apart.imag**2) * pull[..., None]

    def _pin(self, odds, places):
        """It overwrites `odds`: fresh memory would cost more than the arithmetic."""
        odds -= odds.max(axis=2, keepdims=True)
        np.maximum(odds, -40, out=odds)  # denormal numbers are slow
        total = np.exp(odds, out=odds).cumsum(axis=2, out=odds)
        drawn = total[..., -1:] * self.rng.random((*self.shape, 1), np.float32)
        return np.take_along_axis(places, (total >= drawn).argmax(axis=2), axis=1)


def _score(played, game, edition):
    roles, good = dict(enumerate(played.roles)), played.good_agent
    rivals = [seat for seat, role in roles.items() if role.side is not Side.MOLES and seat != good]
    scale_m, earned, winners = played.scale_km * 1000, Counter(), []
    for misses_m, hacked, sighting_m in played.rounds:
        pins = misses_m[game]
        showings = {
            seat: points.Showing(role, min(own), False, is_hacked, points.final_distance_m(own))
            for (seat, role), own, is_hacked in zip(roles.items(), pins, hacked[game], strict=True)
        }
        verdict = points.judge_round(
            showings,
            sighting_m=sighting_m[game],
            scale_m=scale_m,
            hit_needed=False,
            edition=edition,
        )
        winners.append(verdict.winner)
        # Only the nearest rival bears on the good agent's points.
        attempts = [scoring.Attempt(good, m, ANY_TIME, n) for n, m in enumerate(pins[good])]
        nearest_m = min(showings[seat].distance_m for seat in rivals)
        attempts.append(scoring.Attempt(-1, nearest_m, ANY_TIME, len(attempts)))
        scores = scoring.score_round(attempts, scale_m=points.precision_scale_m(scale_m, edition))
        earned[good] += sum(scores[good].points.values())
        for seat in (good, played.good_mole):
            earned[seat] += sum(verdict.points[seat].values())

    votes = dict(enumerate(played.votes[game].tolist()))
    named = {
        seat: int(played.coup_choices[game, seat])
        for seat in roles
        if roles[seat].side is Side.MOLES
    }
    has_coup = Ending(roles, winners).has_coup
    ending = Ending(roles, winners, {}, votes, named if has_coup else {}, edition)
    totals = (
        earned[seat] + sum(ending.points_of(seat).values()) for seat in (good, played.good_mole)
    )
    return ending.winner is Side.AGENTS, *totals
