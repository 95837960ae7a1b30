from collections.abc import Sequence

from games.models import Participant, Result, Round
from games.rules import scoring
from geo import atlas


def for_precision(round_: Round, participants: Sequence[Participant]) -> list[Result]:
    """Unsaved results for those whose guesses are scored; nobody else's can take a bonus."""
    guesses = {
        guess.attempt: guess for guess in round_.guesses.filter(participant__in=participants)
    }
    scores = scoring.score_round(guesses, scale_m=round_.game.settings["scale_km"] * 1000)
    results = []
    for participant in participants:
        result = Result(round=round_, participant=participant)
        if score := scores.get(participant.pk):
            best = guesses[score.best]
            assert best.point
            result.guess_count = sum(attempt.player == participant.pk for attempt in guesses)
            result.best_guess, result.distance_m = best, best.distance_m
            result.country = atlas.country_at(best.point) or ""
            result.paid_guess = score.number
            result.points, result.points_by_kind = sum(score.points.values()), score.points
        results.append(result)
    return results


def for_decoys(round_: Round, participants: Sequence[Participant]) -> list[Result]:
    """Unsaved results that show a best distance like anyone's, and earn nothing for it."""
    results = for_precision(round_, participants)
    for result in results:
        result.decoy, result.paid_guess = True, None
        result.points, result.points_by_kind = 0, {}
    return results
