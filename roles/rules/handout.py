"""Who holds which report in a round, and whose the hacker spoils."""

import enum
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from random import Random
from typing import NamedTuple

from games.models import Side
from roles.rules import editions, limits, reports
from roles.rules.casting import Role


class Truth(enum.StrEnum):
    TRUE = "true"
    FALSE = "false"
    COVER = "cover"  # a type, with a ready lie for content


class Paper(NamedTuple):
    kind: reports.Kind
    truth: Truth
    content: reports.Content


class Handout(NamedTuple):
    papers: dict[int, Paper]
    victim: int | None  # whom the hacker went for, even in vain


def sends_decoys(role: Role, *, insider: bool) -> bool:
    return insider or role.side is Side.MOLES


def hand_out(
    roles: Mapping[int, Role],
    scene: reports.Scene,
    *,
    insiders: Set[int],
    pick: int | None,
    rng: Random,
    edition: editions.Edition = editions.FIRST,
) -> Handout:
    scene = replace(scene, widths=edition.widths(len(roles)))
    agents = [
        player
        for player, role in roles.items()
        if role.side is Side.AGENTS and player not in insiders
    ]
    victim = (pick or rng.choice(agents)) if Role.HACKER in roles.values() else None
    possible = reports.possible_kinds(scene)
    options = dict.fromkeys(roles, possible)
    if victim is not None and victim in agents:
        options[victim] = [kind for kind in possible if reports.can_be_falsified(kind, scene)]
    papers = {}
    for player, kind in _kinds(options, agents, victim is not None, rng).items():
        if sends_decoys(roles[player], insider=player in insiders):
            papers[player] = Paper(kind, Truth.COVER, reports.cover_story(kind, scene, rng))
        elif player == victim and player in agents:
            papers[player] = Paper(kind, Truth.FALSE, reports.false_report(kind, scene, rng))
        else:
            papers[player] = Paper(kind, Truth.TRUE, reports.true_report(kind, scene, rng))
    return Handout(papers, victim)


def _kinds(
    options: Mapping[int, Sequence[reports.Kind]],
    agents: Sequence[int],
    has_hacker: bool,
    rng: Random,
) -> dict[int, reports.Kind]:
    """The rest draw from hands like the agents', so that no type is likelier for a cover."""
    hand = _hand([options[agent] for agent in agents], has_hacker, rng)
    kinds = dict(zip(agents, hand, strict=True))
    return {
        player: kinds.get(player) or _hand([possible] * max(len(agents), 1), has_hacker, rng)[0]
        for player, possible in options.items()
    }


def _hand(
    options: Sequence[Sequence[reports.Kind]], has_hacker: bool, rng: Random
) -> list[reports.Kind]:
    """With every shape, so that they cross, and most with one, whichever a hacker spoils."""
    fewest_shapes = min(len(options) // 2 + 1 + has_hacker, len(options))
    while True:
        hand = [rng.choice(possible) for possible in options]
        shapes = [kind for kind in hand if kind in reports.LOCATING]
        varied = len(set(shapes)) >= min(limits.MIN_REPORT_TYPES, len(hand))
        if varied and len(shapes) >= fewest_shapes:
            return hand
