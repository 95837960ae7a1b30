"""Who holds which report in a round, and whose the hacker spoils."""

import enum
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from itertools import cycle, islice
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
    kinds = _kinds(options, agents, _most_vague(roles, insiders), insiders, rng)
    for player, kind in kinds.items():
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
    most_vague: int,
    insiders: Set[int],
    rng: Random,
) -> dict[int, reports.Kind]:
    """Deal the types from one shuffled deck, so that a player's says nothing of their role.

    The deck nearly always gives the agents enough types, whoever they are; if not, it is dealt
    again. Insiders, whom the results name, draw apart.
    """
    seats = [player for player in options if player not in insiders]
    vague = sorted({kind for kinds in options.values() for kind in kinds} - reports.LOCATING)
    fewest_types = min(limits.MIN_REPORT_TYPES, len(agents))
    while True:
        shapes = sorted(reports.LOCATING)
        rng.shuffle(shapes)
        rng.shuffle(vague)
        deck = [*islice(cycle(vague), most_vague)]
        deck += islice(cycle(shapes), len(seats) - len(deck))
        rng.shuffle(deck)
        kinds = dict(zip(seats, deck, strict=True))
        is_varied = len({kinds[agent] for agent in agents}) >= fewest_types
        if is_varied and all(kind in options[player] for player, kind in kinds.items()):
            return {player: kinds.get(player) or rng.choice(deck) for player in options}


def _most_vague(roles: Mapping[int, Role], insiders: Set[int]) -> int:
    """How many reports may have no shape: under half of the agents', even with one hacked.

    It goes by what everyone knows, and so supposes that each insider is an agent.
    """
    agents = sum(role.side is Side.AGENTS for role in roles.values()) - len(roles.keys() & insiders)
    return max(agents - 1 - (Role.HACKER in roles.values()), 0) // 2
