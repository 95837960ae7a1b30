"""Reads for the services. What is shown to anyone comes from `roles.disclosure` instead."""

from collections import Counter, defaultdict
from datetime import datetime

from games.models import Game, Guess, Result, Round
from games.rules import scoring
from games.selectors import scored_rounds
from geo.points import Point
from roles.models import Ballot, Phase
from roles.rules import editions, points, reports
from roles.rules.casting import Role
from roles.rules.ending import Ending


def roles(game: Game) -> dict[int, Role]:
    return {pk: Role(role) for pk, role in game.participants.values_list("pk", "role")}


def insider_seats(round_: Round) -> set[int]:
    playing = round_.game.participants.filter(player__in=round_.insiders.all())
    return set(playing.values_list("pk", flat=True))


def scene(round_: Round) -> reports.Scene:
    day, time = round_.taken_date, round_.taken_time
    taken_at = datetime.combine(day, time) if day and time else None
    return reports.Scene(
        round_.point,
        round_.sighting,
        taken_at,
        round_.altitude_m,
        round_.game.clue_scale_km,
        [Point(*each) for each in round_.lookalikes],
    )


def ring_m(game: Game) -> float:
    """The winning distance."""
    settings = game.settings
    return points.winning_distance_m(
        scale_m=settings["scale_km"] * 1000,
        hit_needed=settings["hit_needed"],
        scaled_clues=game.scaled_clues,
        players=game.participants.count(),
        edition=editions.of(settings),
    )


def final_guesses(round_: Round) -> dict[int, Guess]:
    """By seat: the guess that each player stands by."""
    by_seat = defaultdict(list)
    for guess in round_.guesses.exclude(distance_m=None):
        by_seat[guess.participant_id].append(guess)
    finals = {}
    for seat, guesses in by_seat.items():
        final_m = points.final_distance_m([guess.attempt.distance_m for guess in guesses])
        finals[seat] = next(guess for guess in reversed(guesses) if guess.distance_m == final_m)
    return finals


def round_winners(game: Game) -> list[str]:
    return list(scored_rounds(game).values_list("winning_side", flat=True))


def round_to_hack(game: Game) -> int | None:
    """The number of the next round whose reports have not gone out, if there is one."""
    if game.phase in {Phase.COUP, Phase.DEBATE, Phase.VOTE}:
        return None
    current = game.current_round
    number = current.number + bool(current.shown_at) if current else 1
    return number if number <= game.rounds_planned else None


def ending(game: Game) -> Ending:
    earnings = Result.objects.filter(round__game=game).values_list("participant", "points_by_kind")
    return Ending(
        roles=roles(game),
        round_winners=round_winners(game),
        closest_rounds=Counter(seat for seat, kinds in earnings if scoring.Kind.CLOSEST in kinds),
        votes=_ballots(game, Ballot.Poll.VOTE),
        coup_choices=_ballots(game, Ballot.Poll.COUP),
        edition=editions.of(game.settings),
    )


def _ballots(game: Game, poll: Ballot.Poll) -> dict[int, int]:
    return dict(game.ballots.filter(poll=poll).values_list("voter", "choice"))
