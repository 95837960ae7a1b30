"""Who wins a round, and the points that sides and roles earn."""

import enum
import math
import statistics
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.models import Side
from games.rules import scales, scoring
from games.rules.limits import CLUE_SCALE_KM
from roles.rules import editions, limits
from roles.rules.casting import Role

MISDIRECTION = 5000
ROUND_WON = {Side.AGENTS: 500, Side.MOLES: 1500}
HACK = 500
GAME_WON = 2000
NAMED_MOLE = editions.LATEST.named_mole
UNSUSPECTED = editions.LATEST.unsuspected
NAMED_ANALYST = 1000
SURVIVED_COUP = 1000
WON_ALONE = 4000


class Kind(enum.StrEnum):
    """What this mode pays for, besides `games.rules.scoring`: in a round, then in the game."""

    ROUND_WON = "round_won"
    HACK = "hack"
    GAME_WON = "game_won"
    NAMED_MOLE = "named_mole"
    UNSUSPECTED = "unsuspected"
    NAMED_ANALYST = "named_analyst"
    SURVIVED_COUP = "survived_coup"
    WON_ALONE = "won_alone"


class Showing(NamedTuple):
    """How one player ended a round."""

    role: Role
    distance_m: float | None  # of their best guess
    insider: bool = False
    hacked: bool = False
    final_m: float | None = None  # see `final_distance_m`


class RoundVerdict(NamedTuple):
    winner: Side
    points: dict[int, dict[str, int]]


def final_distance_m(in_order: Sequence[float]) -> float | None:
    """What a player stands by: a hit, or else their last guess. Scattering pins gains nothing."""
    if not in_order:
        return None
    return min(in_order) if min(in_order) <= scoring.HIT_M else in_order[-1]


def precision_scale_m(scale_m: float, edition: editions.Edition) -> float:
    return min(scale_m, edition.widest_precision_km * 1000)


def winning_distance_m(
    *,
    scale_m: float,
    hit_needed: bool,
    scaled_clues: bool = True,
    players: int = limits.MIN_PLAYERS,
    edition: editions.Edition = editions.FIRST,
) -> float:
    """How near an agent must end. It follows the clues, which stop at the default scale."""
    if hit_needed:
        return scoring.HIT_M
    if edition.winning_km:
        km = edition.winning_km[max(n for n in edition.winning_km if n <= players)]
        return scales.shrunk(km * 1000, scale_m / 1000)
    sized_for_m = min(scale_m, CLUE_SCALE_KM * 1000) if scaled_clues else scale_m
    return sized_for_m * limits.WINNING_PERCENT_OF_SCALE / 100


def judge_round(
    showings: Mapping[int, Showing],
    *,
    sighting_m: float,
    scale_m: float,
    hit_needed: bool,
    scaled_clues: bool = True,
    edition: editions.Edition = editions.FIRST,
) -> RoundVerdict:
    """Every point of the round but those for precision."""
    ring_m = winning_distance_m(
        scale_m=scale_m,
        hit_needed=False,
        scaled_clues=scaled_clues,
        players=len(showings),
        edition=edition,
    )
    reach = scoring.HIT_M if hit_needed else ring_m
    margin_m = scales.shrunk(edition.misdirection_km * 1000, scale_m / 1000)
    yardstick_m = ring_m / 2 + margin_m if edition.winning_km else scale_m

    def counted(showing: Showing) -> float | None:
        return showing.final_m if edition.last_guess_counts else showing.distance_m

    def in_reach(metres: float | None) -> bool:
        return metres is not None and metres <= reach

    def ended_at(showing: Showing) -> float:
        metres = counted(showing)
        return sighting_m if metres is None else metres

    agents = [
        each for each in showings.values() if each.role.side is Side.AGENTS and not each.insider
    ]
    winner = Side.AGENTS if any(in_reach(counted(each)) for each in agents) else Side.MOLES
    median_m = statistics.median([ended_at(agent) for agent in agents] or [sighting_m])
    misdirection = scoring.half_up(MISDIRECTION * (1 - math.exp(-median_m / yardstick_m)))
    victim_strayed = any(agent.hacked and ended_at(agent) > median_m for agent in agents)

    points: dict[int, dict[str, int]] = {}
    for player, showing in showings.items():
        earned = points[player] = {}
        side = showing.role.side
        if showing.insider and side is not Side.MOLES:
            earned[scoring.Kind.MISDIRECTION] = 0 if in_reach(showing.distance_m) else misdirection
            continue
        if side is Side.MOLES:
            earned[scoring.Kind.MISDIRECTION] = misdirection
        if side is winner:
            earned[Kind.ROUND_WON] = ROUND_WON[side]
        if showing.role is Role.HACKER and victim_strayed:
            earned[Kind.HACK] = HACK
    return RoundVerdict(winner, points)
