"""Who is what. How many there are of each is public; only the shuffle is secret."""

import enum
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bot.models import GroupSettings
from games.models import Side
from games.rules.draw import Tiers
from photobank.candidate import Candidate
from roles.rules import limits

ANALYST_FROM = 6
HACKER_FROM = 7
LONERS_FROM = (8, 11)
# Past this table, a quarter of the players and one more.
MOLES = {5: 1, 6: 2, 7: 2, 8: 2, 9: 3, 10: 3, 11: 3, 12: 3}


class Role(enum.StrEnum):
    AGENT = "agent"
    ANALYST = "analyst"
    MOLE = "mole"
    HACKER = "hacker"
    BOUNTY_HUNTER = "bounty_hunter"
    JESTER = "jester"

    @property
    def side(self) -> Side:
        if self in {Role.AGENT, Role.ANALYST}:
            return Side.AGENTS
        return Side.MOLES if self in {Role.MOLE, Role.HACKER} else Side.LONERS


class Lineup(NamedTuple):
    agents: int  # the analyst among them
    moles: int  # the hacker among them
    loners: int
    analyst: bool
    hacker: bool


def lineup(players: int, settings: GroupSettings) -> Lineup:
    """How many of each role a game of this size has.

    A special role that is switched off is played as a plain agent or mole.
    """
    moles = MOLES.get(players, players // 4 + 1)
    loners = min(sum(players >= each for each in LONERS_FROM), len(_loner_roles(settings)))
    return Lineup(
        agents=players - moles - loners,
        moles=moles,
        loners=loners,
        analyst=settings["analyst"] and players >= ANALYST_FROM,
        hacker=settings["hacker"] and players >= HACKER_FROM,
    )


def deal(players: Sequence[int], settings: GroupSettings, rng: Random) -> dict[int, Role]:
    count = lineup(len(players), settings)
    roles = [
        *[Role.ANALYST] * count.analyst,
        *[Role.AGENT] * (count.agents - count.analyst),
        *[Role.HACKER] * count.hacker,
        *[Role.MOLE] * (count.moles - count.hacker),
        *rng.sample(_loner_roles(settings), count.loners),
    ]
    rng.shuffle(roles)
    return dict(zip(players, roles, strict=True))


def photo_tiers(bank: Sequence[Candidate], players: set[int], settings: GroupSettings) -> Tiers:
    """The photos that a Topos game may draw, in tiers of preference.

    Every insider is taken for an agent, or what is drawn would tell who is one.
    """
    spare_agents = lineup(len(players), settings).agents - limits.MIN_AGENTS
    return [
        [photo for photo in bank if not photo.insider_ids & players],
        [photo for photo in bank if 0 < len(photo.insider_ids & players) <= spare_agents],
    ]


def _loner_roles(settings: GroupSettings) -> list[Role]:
    switches = {Role.BOUNTY_HUNTER: settings["bounty_hunter"], Role.JESTER: settings["jester"]}
    return [role for role, is_on in switches.items() if is_on]
