"""The rankings: who appears in each, and in what order."""

import enum
from collections.abc import Iterable
from typing import NamedTuple

from rankings.models import Totals

SHOWN = 10
PRECISION_ROUNDS = 10
EFFECTIVENESS_HITS = 5
PODIUM = 3


class Board(enum.StrEnum):
    POINTS = "points"
    MONTH = "month"
    WINS = "wins"
    PRECISION = "precision"
    EFFECTIVENESS = "effectiveness"
    MOLES = "moles"
    SOURCES = "sources"


LOWEST_WINS = {Board.PRECISION, Board.EFFECTIVENESS}


class Standing(NamedTuple):
    place: int
    value: float
    totals: Totals


def rank(board: Board, rows: Iterable[Totals]) -> list[Standing]:
    """A ranking's standings, best first.

    Those who are level share a place, and the next place is skipped.
    """
    sign = 1 if board in LOWEST_WINS else -1
    entrants = [(value, row) for row in rows if (value := measure(board, row)) is not None]
    entrants.sort(key=lambda entrant: (sign * entrant[0], entrant[1].player_id))
    places: dict[float, int] = {}
    return [
        Standing(places.setdefault(value, position), value, row)
        for position, (value, row) in enumerate(entrants, start=1)
    ]


def measure(board: Board, row: Totals) -> float | None:
    """The figure that a ranking orders by; None for someone who is not in it."""
    match board:
        case Board.POINTS | Board.MONTH:
            return row.points if row.games else None
        case Board.WINS:
            return row.wins or None
        case Board.PRECISION:
            # To the metre: two players who both show "40 m" are level.
            enough = row.rounds >= PRECISION_ROUNDS
            return round(row.median_m) if enough and row.median_m is not None else None
        case Board.EFFECTIVENESS:
            return row.hit_guesses / row.hits if row.hits >= EFFECTIVENESS_HITS else None
        case Board.MOLES:
            return row.misdirection or None
        case Board.SOURCES:
            return row.pay or None


def awards(month_rows: list[Totals]) -> dict[Board, list[Standing]]:
    """A month's podium, most precise player, best mole and best source; those that anyone won."""
    podium = [each for each in rank(Board.MONTH, month_rows) if each.place <= PODIUM and each.value]
    won = {Board.MONTH: podium}
    for board in (Board.PRECISION, Board.MOLES, Board.SOURCES):
        won[board] = [each for each in rank(board, month_rows) if each.place == 1]
    return {board: winners for board, winners in won.items() if winners}
