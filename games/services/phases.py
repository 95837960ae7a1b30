"""The two ways in which a game's phase changes."""

from datetime import datetime

from bot import jobs, prepared
from games.models import Game, Phase


def enter(game: Game, phase: str, *, until: datetime, now: datetime) -> None:
    """Save a game in this phase, and set a timer for `until`.

    Timers are never cancelled: one that finds nothing due does nothing.
    """
    if until != game.due_at:
        jobs.run_at(until, "games.tasks.advance_game", game.pk)
    game.phase, game.due_at, game.moved_at = phase, until, max(now, game.moved_at)
    prepared.save(game)


def end(game: Game, phase: Phase, *, now: datetime) -> None:
    game.phase, game.due_at, game.ended_at, game.current_round = phase, None, now, None
    game.save()
    game.notices.all().delete()
