"""As much of a finished game as the totals and records need."""

from dataclasses import dataclass
from datetime import date

from games.rules.scoring import HIT_M, competed


@dataclass(frozen=True)
class Play:
    """One player's round."""

    player_id: int
    points: int
    misdirection: int
    sat_out: bool
    decoy: bool
    distance_m: float | None  # None for a decoy too: it says nothing of precision
    paid_guess: int
    hit_after_s: float | None

    @property
    def competed(self) -> bool:
        return competed(sat_out=self.sat_out, decoy=self.decoy)

    @property
    def hit(self) -> bool:
        return self.distance_m is not None and self.distance_m <= HIT_M


@dataclass(frozen=True)
class PlayedRound:
    round_id: int
    source_id: int | None
    pay: int
    plays: list[Play]


@dataclass(frozen=True)
class Seat:
    """One player's game."""

    player_id: int
    side: str
    points: int
    place: int | None
    won: bool


@dataclass(frozen=True)
class PlayedGame:
    game_id: int
    is_topos: bool
    day: date
    month: str
    settled: bool
    seats: list[Seat]
    rounds: list[PlayedRound]

    @property
    def people(self) -> set[int]:
        sources = {round_.source_id for round_ in self.rounds if round_.source_id}
        return sources | {seat.player_id for seat in self.seats}
