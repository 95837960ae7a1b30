"""The shapes that a medal's condition can take."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from medals.rules.facts import Fact

F = TypeVar("F", bound=Fact)


class Tally(NamedTuple):
    """One player's way towards one medal."""

    reached: int = 0
    memory: Any = None  # whatever else the goal must remember, as JSON


@dataclass(frozen=True)
class Goal:
    """A medal's condition.

    It is met once `advance`, fed a player's facts of these kinds in order, reaches the target.
    """

    kinds: tuple[type[Fact], ...]
    advance: Callable[[Tally, Any], Tally]
    target: int = 1


def once(kind: type[F], holds: Callable[[F], object] = lambda fact: True) -> Goal:
    return times(1, kind, holds)


def times(target: int, kind: type[F], holds: Callable[[F], object] = lambda fact: True) -> Goal:
    return total(target, kind, lambda fact: 1 if holds(fact) else 0)


def total(target: int, kind: type[F], amount: Callable[[F], int]) -> Goal:
    def advance(tally: Tally, fact: F) -> Tally:
        more = amount(fact)
        return Tally(tally.reached + more) if more else tally

    return Goal((kind,), advance, target)


def in_a_row(target: int, kind: type[F], holds: Callable[[F], object]) -> Goal:
    def advance(tally: Tally, fact: F) -> Tally:
        return Tally(tally.reached + 1 if holds(fact) else 0)

    return Goal((kind,), advance, target)


def different(target: int, kind: type[F], values: Callable[[F], Iterable[str | int]]) -> Goal:
    """A goal of so many different values.

    An empty one, such as the country of the open sea, does not count.
    """

    def advance(tally: Tally, fact: F) -> Tally:
        seen = sorted({*(tally.memory or ()), *filter(None, values(fact))})
        return Tally(len(seen), seen)

    return Goal((kind,), advance, target)


def consecutive(target: int, kind: type[F], periods: Callable[[F], Iterable[int]]) -> Goal:
    """A goal of so many days or weeks in a row.

    `periods` numbers the days or weeks of a fact, in order.
    """

    def advance(tally: Tally, fact: F) -> Tally:
        for period in periods(fact):
            if tally.reached < target and (tally.memory is None or period > tally.memory):
                tally = Tally(tally.reached + 1 if tally.memory == period - 1 else 1, period)
        return tally

    return Goal((kind,), advance, target)
