from collections.abc import Container

from games import selectors as game_selectors
from games.models import Result, Round
from games.services import results
from geo.points import distance_m
from roles import selectors
from roles.rules import editions, points
from roles.rules.casting import Role
from roles.rules.handout import Truth, sends_decoys


def score(round_: Round) -> list[Result]:
    """Unsaved results for everyone; the round is given its winner."""
    scored = from_guesses(
        round_,
        results.stored_guesses(round_),
        {seat.pk: seat for seat in game_selectors.seats(round_.game)},
        insiders=selectors.insider_seats(round_),
        hacked=set(round_.reports.filter(truth=Truth.FALSE).values_list("participant", flat=True)),
    )
    return list(scored.values())


def from_guesses(
    round_: Round,
    guesses: results.Guesses,
    seats: results.Seats,
    *,
    insiders: Container[int],
    hacked: Container[int],
) -> dict[int, Result]:
    """As `score`, with nothing read from the database. The guesses come in the order sent."""
    settings = round_.game.settings
    edition, scale_m = editions.of(settings), settings["scale_km"] * 1000
    decoys = {
        key: seat
        for key, seat in seats.items()
        if sends_decoys(Role(seat.role), insider=key in insiders)
    }
    honest = {key: seat for key, seat in seats.items() if key not in decoys}
    scored = results.from_guesses(
        round_, guesses, honest, scale_m=points.precision_scale_m(scale_m, edition)
    )
    scored |= results.from_decoys(round_, guesses, decoys)
    distances = {key: [each.distance_m for each in guesses if each.player == key] for key in seats}

    verdict = points.judge_round(
        {
            key: points.Showing(
                Role(seat.role),
                scored[key].distance_m,
                key in insiders,
                key in hacked,
                points.final_distance_m(distances[key]),
            )
            for key, seat in seats.items()
        },
        sighting_m=distance_m(round_.sighting, round_.point),
        scale_m=scale_m,
        hit_needed=settings["hit_needed"],
        scaled_clues=round_.game.scaled_clues,
        edition=edition,
    )
    round_.winning_side = verdict.winner
    for key, result in scored.items():
        result.points_by_kind = {**result.points_by_kind, **verdict.points[key]}
        result.points = sum(result.points_by_kind.values())
    return {key: scored[key] for key in seats}  # so that not even their ids follow the deal
