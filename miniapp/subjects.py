"""What a page can be opened on. A key such as "g12" names one: a kind's letter and a number."""

import abc
import re
from collections.abc import Collection, Hashable, Mapping
from datetime import datetime
from typing import NamedTuple

from bot.models import Group
from miniapp.protocol import Json, Move
from miniapp.refusals import Reason, TurnedAwayError

# For each section of a page's state, a value that changes whenever that section may have.
Marks = Mapping[str, Hashable]


class Kind(abc.ABC):
    """A kind of thing that a page can be opened on.

    People come as Telegram ids, and have been found to be members of the subject's group.
    """

    letter: str

    @abc.abstractmethod
    def group_of(self, number: int) -> Group | None: ...

    @abc.abstractmethod
    def current_for(self, person: int) -> int | None:
        """What to show someone who opens the map from the bot's profile, with no key."""

    @abc.abstractmethod
    def marks(self, numbers: Collection[int]) -> Mapping[int, Marks]:
        """For each subject, a value that changes when it does.

        It is asked many times a second, so it must be one cheap query. It never reaches a page.
        """

    @abc.abstractmethod
    def show(
        self, number: int, sections: Collection[str], people: Collection[int], now: datetime
    ) -> dict[int, Json]:
        """Those sections, as each person may see them. Whoever is left out loses their page."""

    @abc.abstractmethod
    def photo(self, number: int, round_id: int) -> str:
        """The photo's name in the storage; empty unless the group has been shown it."""

    @abc.abstractmethod
    def play(self, number: int, person: int, move: Move, now: datetime) -> None:
        """Make a person's move, in a transaction. A `Refusal` undoes it, and its text is shown."""


class Subject(NamedTuple):
    kind: Kind
    number: int

    @property
    def key(self) -> str:
        return f"{self.kind.letter}{self.number}"


_kinds: dict[str, Kind] = {}


def register(kind: Kind) -> None:
    _kinds[kind.letter] = kind


def named(key: str) -> Subject:
    match = re.fullmatch(r"([a-z])([0-9]{1,18})", key)
    if not match or match[1] not in _kinds:
        raise TurnedAwayError(Reason.NOT_A_MEMBER)
    return Subject(_kinds[match[1]], int(match[2]))


def current_for(person: int) -> Subject:
    for kind in _kinds.values():
        if number := kind.current_for(person):
            return Subject(kind, number)
    raise TurnedAwayError(Reason.NO_GAME)
