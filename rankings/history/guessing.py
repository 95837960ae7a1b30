"""How made-up players guess in a round, within the rules of the round's clock."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import timedelta
from random import Random
from typing import NamedTuple

from games.models import Guess, Participant, Round
from games.rules import limits, scoring, timeline
from geo.points import Point, destination, distance_m

FARTHEST_M = 20_000_000


class Aim(NamedTuple):
    seat: Participant
    skill: float  # from 0 to 1
    decoy: bool


def play(round_: Round, aims: Mapping[int, Aim], rng: Random) -> dict[scoring.Attempt, Guess]:
    """Unsaved guesses, by attempts that name each player by id. Sets when the round closed."""
    difficulty = rng.gauss(0, 0.9)
    wanted = [
        (seconds, player_id, point)
        for player_id, aim in aims.items()
        for seconds, point in _tries(round_, aim, difficulty, rng)
    ]
    return record(round_, wanted, {player_id: aim.seat for player_id, aim in aims.items()})


def record(
    round_: Round, wanted: Iterable[tuple[float, int, Point]], seats: Mapping[int, Participant]
) -> dict[scoring.Attempt, Guess]:
    """As `play`, from each guess's time, player and position. Those too late are dropped."""
    assert round_.shown_at
    opened_at = round_.shown_at + timedelta(seconds=limits.READING_S)
    guesses: dict[scoring.Attempt, Guess] = {}
    for seconds, player_id, point in sorted(wanted, key=lambda each: each[:2]):
        if seconds >= timeline.round_length(round_.borders_closed_s):
            break
        sent_at, message_id = opened_at + timedelta(seconds=seconds), len(guesses) + 1
        attempt = scoring.Attempt(player_id, distance_m(point, round_.point), sent_at, message_id)
        guesses[attempt] = Guess(
            round=round_,
            participant=seats[player_id],
            chat_id=round_.game.group.chat_id,
            message_id=message_id,
            arrived_at=sent_at,
            sent_at=sent_at,
            seconds=seconds,
            lat=point.lat,
            lon=point.lon,
            distance_m=attempt.distance_m,
        )
        if attempt.is_hit and round_.borders_closed_s is None:
            round_.borders_closed_s = seconds

    quiet_from = round_.borders_closed_s or limits.GUESSING_S
    round_.bulletins = sum(seconds <= quiet_from for seconds in limits.BULLETINS_AT_S)
    round_.closed_at = opened_at + timedelta(seconds=timeline.round_length(round_.borders_closed_s))
    return guesses


def _tries(
    round_: Round, aim: Aim, difficulty: float, rng: Random
) -> Iterator[tuple[float, Point]]:
    if rng.random() < 0.05:
        return
    # Errors are drawn by their order of magnitude, and tend to shrink with each guess.
    magnitude = rng.gauss(5.2 if aim.decoy else 5.0 - 1.6 * aim.skill + difficulty, 1.0)
    seconds = 3 + rng.expovariate(1 / 40)
    while True:
        around = round_.sighting if rng.random() < 0.02 else round_.point
        metres = min(10**magnitude, FARTHEST_M)
        point = destination(around, bearing_deg=rng.uniform(0, 360), distance_m=metres)
        yield round(seconds, 3), point
        if rng.random() < 0.5:
            return
        magnitude -= rng.gauss(0 if aim.decoy else 0.5, 0.6)
        seconds += limits.GUESS_WAIT_S + 1 + rng.expovariate(1 / 20)
