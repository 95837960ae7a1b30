"""Turning scores into unsaved `Result` rows and totals, for live games and made-up ones alike.

Where seats come in a mapping, its keys are those that the attempts have as their `player`.
"""

from collections.abc import Iterable, Mapping, Sequence

from games.models import Guess, Participant, Result, Round
from games.rules import scoring, standings
from geo import atlas

Guesses = Mapping[scoring.Attempt, Guess]
Seats = Mapping[int, Participant]


def for_precision(round_: Round, participants: Sequence[Participant]) -> list[Result]:
    """Unsaved results for those whose guesses are scored; nobody else's can take a bonus."""
    seats = {each.pk: each for each in participants}
    return list(from_guesses(round_, stored_guesses(round_), seats).values())


def for_decoys(round_: Round, participants: Sequence[Participant]) -> list[Result]:
    """Unsaved results that show a best distance like anyone's, and earn nothing for it."""
    seats = {each.pk: each for each in participants}
    return list(from_decoys(round_, stored_guesses(round_), seats).values())


def stored_guesses(round_: Round) -> Guesses:
    return {guess.attempt: guess for guess in round_.guesses.exclude(distance_m=None)}


def from_guesses(
    round_: Round, guesses: Guesses, seats: Seats, *, scale_m: float | None = None
) -> dict[int, Result]:
    """Score these seats' guesses against one another, on the game's scale or the one given."""
    attempts = [attempt for attempt in guesses if attempt.player in seats]
    scores = scoring.score_round(
        attempts, scale_m=scale_m or round_.game.settings["scale_km"] * 1000
    )
    results = {key: Result(round=round_, participant=seat) for key, seat in seats.items()}
    for key, score in scores.items():
        result, best = results[key], guesses[score.best]
        assert best.point
        result.guess_count = sum(attempt.player == key for attempt in attempts)
        result.best_guess, result.distance_m = best, best.distance_m
        result.country = atlas.country_at(best.point) or ""
        result.paid_guess = score.number
        result.points, result.points_by_kind = sum(score.points.values()), score.points
    return results


def from_decoys(round_: Round, guesses: Guesses, seats: Seats) -> dict[int, Result]:
    """As `from_guesses`, with the distances and none of the points."""
    results = from_guesses(round_, guesses, seats)
    for result in results.values():
        result.decoy, result.paid_guess = True, None
        result.points, result.points_by_kind = 0, {}
    return results


def for_sitting_out(round_: Round, seat: Participant, others: Iterable[Result]) -> Result:
    """The result of someone who knew the photo: the mean of the others' points."""
    mean = scoring.sitting_out_points([result.points for result in others])
    by_kind = {scoring.Kind.SITTING_OUT: mean}
    return Result(round=round_, participant=seat, sat_out=True, points=mean, points_by_kind=by_kind)


def add_up(
    seats: Seats,
    results: Mapping[int, Sequence[Result]],
    game_points: Mapping[int, Mapping[str, int]],
) -> None:
    """Give each seat its totals and its place, from its rounds and the points of the game's end."""
    tallies = {}
    for key, seat in seats.items():
        earned = [game_points.get(key, {}), *(each.points_by_kind for each in results[key])]
        seat.points_by_kind = standings.by_kind(earned)
        distances = [each.distance_m for each in results[key] if not each.decoy]
        tallies[key] = standings.tally(seat.points_by_kind, distances)
        seat.points, seat.closest_m = tallies[key]
    for key, place in standings.places(tallies).items():
        seats[key].place = place
