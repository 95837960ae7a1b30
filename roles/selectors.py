"""Reads for the services. What is shown to anyone comes from `roles.disclosure` instead."""

from collections import Counter

from games.models import Game, Result, Round
from games.rules import scoring
from games.selectors import scored_rounds
from roles.models import Ballot, Phase
from roles.rules.casting import Role
from roles.rules.ending import Ending


def roles(game: Game) -> dict[int, Role]:
    return {pk: Role(role) for pk, role in game.participants.values_list("pk", "role")}


def insider_seats(round_: Round) -> set[int]:
    playing = round_.game.participants.filter(player__in=round_.insiders.all())
    return set(playing.values_list("pk", flat=True))


def round_winners(game: Game) -> list[str]:
    return list(scored_rounds(game).values_list("winning_side", flat=True))


def round_to_hack(game: Game) -> int | None:
    """The number of the next round whose reports have not gone out, if there is one."""
    if game.phase in {Phase.COUP, Phase.VOTE}:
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
    )


def _ballots(game: Game, poll: Ballot.Poll) -> dict[int, int]:
    return dict(game.ballots.filter(poll=poll).values_list("voter", "choice"))
