"""The one way to get hold of a game: locked, and brought up to the present."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.db import InterfaceError, OperationalError, connection, transaction
from django.db.transaction import TransactionManagementError
from django.utils import translation

from bot import outbox, tallies
from games import modes, sql
from games.messages import rounds as messages
from games.models import Game, Phase
from games.services import lobby, outages, phases, rounds

logger = logging.getLogger(__name__)

TRIES = 3

STEPS: dict[str, modes.Step] = {
    Phase.LOBBY: lobby.close,
    Phase.SENDING: rounds.give_up_on_photo,
    Phase.READING: rounds.open_guesses,
    Phase.GUESSING: rounds.tick,
    Phase.INTERMISSION: rounds.begin,
}


@contextmanager
def active_game(*, now: datetime, **lookup: object) -> Iterator[Game | None]:
    """The game that `lookup` finds, with its language active; None if it is over by `now`.

    Catching up first means that no outcome depends on whether a timer has fired yet.
    """
    if not connection.in_atomic_block:
        raise TransactionManagementError("A game can only be locked inside a transaction.")
    game: Any = sql.locked_game.first(**lookup)
    if not game:
        yield None
        return
    with translation.override(game.settings["language"]):
        outages.make_up_for(game, last_beat=game.last_beat, now=now)
        while game.due_at and game.due_at <= now:
            tallies.count_deadline(late_by=now - game.due_at)
            take_step(game, _due_step, now)
        yield None if game.ended_at else game


@contextmanager
def open_lobby(*, now: datetime, **lookup: object) -> Iterator[Game | None]:
    """As `active_game`, for a game that has not started by `now`."""
    with active_game(now=now, phase=Phase.LOBBY, **lookup) as game:
        yield game if game and game.phase == Phase.LOBBY else None


def take_step(game: Game, step: modes.Step, now: datetime) -> None:
    """Move a locked game on. If the step keeps failing, call the game off and tell the group.

    Everything that touches a game catches up first, so such a step would lock its group for good.
    """
    if any(_succeeds(game, step, now) for _try in range(TRIES)):
        return
    logger.error("Game %s is called off: it cannot get past %r", game.pk, game.phase)
    if not _succeeds(game, lobby.call_off, now):
        phases.end(game, Phase.ABORTED if game.started_at else Phase.CANCELLED, now=now)
    outbox.send(game.address, messages.broke_down())


def _due_step(game: Game, now: datetime) -> None:
    step = STEPS.get(game.phase) or modes.of(game).steps[game.phase]
    step(game, now)


def _succeeds(game: Game, step: modes.Step, now: datetime) -> bool:
    """A step that fails leaves no trace, in the database or on `game`."""
    try:
        with transaction.atomic():
            step(game, now)
    except (OperationalError, InterfaceError):
        raise  # the database's fault, not the game's: the caller will come back
    except Exception:
        logger.exception("A step of game %s failed", game.pk)
        game.refresh_from_db()
        return False
    return True
