"""The ways in which a round or a game that has started comes to an end."""

from datetime import datetime

from bot import outbox
from games import modes, signals
from games.models import Game, Participant, Phase, Round
from games.services import drawing, phases, results, status


def after_last_round(game: Game, now: datetime) -> None:
    if not modes.of(game).epilogue(game, now):
        finish(game, now)


def finish(game: Game, now: datetime) -> None:
    mode = modes.of(game)
    participants = list(game.participants.prefetch_related("results"))
    seats = {each.pk: each for each in participants}
    by_seat = {each.pk: list(each.results.all()) for each in participants}
    results.add_up(seats, by_seat, mode.game_points(game))
    for winner in mode.winners(game, participants):
        winner.won = True
    Participant.objects.bulk_update(
        participants, ["points", "points_by_kind", "closest_m", "place", "won"]
    )
    phases.end(game, Phase.FINISHED, now=now)
    signals.game_finished.send(Game, game=game, now=now)
    mode.game_finished(game)  # last, since the outcome waits for the jobs that the signal queued


def abort(game: Game, now: datetime) -> None:
    void_round(game, now)
    phases.end(game, Phase.ABORTED, now=now)


def void_round(game: Game, now: datetime) -> None:
    """Close the running round, if any, so that it counts for nothing.

    A photo that nobody saw goes back.
    """
    round_ = game.current_round
    if not round_ or round_.state != Round.State.RUNNING:
        return
    close_round(game.round, Round.State.VOID if round_.shown_at else Round.State.UNDELIVERED, now)
    round_.guesses.filter(distance_m=None).delete()
    if not round_.shown_at and round_.photo_message_id:
        outbox.cancel(round_.photo_message_id)
        drawing.put_back(round_)


def close_round(round_: Round, state: Round.State, now: datetime) -> None:
    round_.state, round_.closed_at, round_.ready = state, now, []
    round_.save(update_fields=["state", "closed_at", "ready"])
    status.refresh(round_, now)
