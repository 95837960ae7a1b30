"""What moves a game when no player does: its timers, the courier's callbacks, and the pulse."""

import logging
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from bot import heartbeats, jobs, prepared
from bot.durations import Clock
from bot.models import Heartbeat
from games import selectors, sql
from games.models import Guess, Phase, Round
from games.modes import Step
from games.services import drawing, guesses, outages, rounds, status
from games.services.clock import active_game, take_step
from geo.points import Point

logger = logging.getLogger(__name__)

# A game this late has lost its timer, to a worker that died holding it.
OVERDUE = timedelta(seconds=1)


def advance_game(game_id: int, *, clock: Clock = timezone.now) -> None:
    # No time is called on players who cannot be heard. The sweep takes over once they can.
    if not heartbeats.players_are_cut_off(clock()):
        with transaction.atomic(), active_game(pk=game_id, now=clock()):
            pass


def pulse(*, clock: Clock = timezone.now) -> None:
    """Sweep up overdue games, then record that play is possible."""
    # In this order, so that another process's beat is never later than `now`.
    last_beat, now = heartbeats.last_beat(heartbeats.PLAY), clock()
    if last_beat and outages.is_outage(last_beat - now):
        _follow_clock_back(last_beat, now)
    if heartbeats.players_are_cut_off(now):
        return
    # Every game must see an outage before the new heartbeat hides it.
    if last_beat and outages.is_outage(now - last_beat):
        game_ids = list(selectors.active_games().values_list("pk", flat=True))
    else:
        game_ids = sql.ids_due_before(now - OVERDUE)
    for game_id in game_ids:
        try:
            advance_game(game_id, clock=clock)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("Game %s cannot advance", game_id)
    heartbeats.beat(heartbeats.PLAY, now=clock())


@transaction.atomic
def _follow_clock_back(last_beat: datetime, now: datetime) -> None:
    if not Heartbeat.objects.filter(part=heartbeats.PLAY, beat_at=last_beat).update(beat_at=now):
        return  # another process has seen to it
    by = last_beat - now
    logger.warning("The clock has been set back by %.0f s", by.total_seconds())
    for game_id in list(selectors.active_games().values_list("pk", flat=True)):
        with active_game(pk=game_id, now=now) as game:
            if game:
                outages.follow_clock_back(game, by=by, now=now)
    jobs.follow_clock_back(by=by)


def photo_delivered(round_id: int, *, result: object, now: datetime) -> None:
    step = rounds.show if result else rounds.look_for_file
    if (given_up := _step_if_sending(round_id, step, now)) and result:
        drawing.seen_after_all(given_up)  # the group has seen it all the same


def file_looked_for(round_id: int, *, result: bool | None, now: datetime) -> None:
    """Replace a photo that could not be sent, now that its file has been looked for.

    `result` is whether the file is missing, or None if the storage would not say.
    """
    step = rounds.replace_lost_photo if result else rounds.give_up_on_photo
    if (given_up := _step_if_sending(round_id, step, now)) and result:
        drawing.take_out_lost(given_up, now)


def _step_if_sending(round_id: int, step: Step, now: datetime) -> Round | None:
    """Take `step` if the game still waits for this round's photo. If not, return the round."""
    round_ = Round.objects.get(pk=round_id)
    with active_game(pk=round_.game_id, now=now) as game:
        if not game or game.phase != Phase.SENDING or game.current_round_id != round_id:
            return round_
        take_step(game, step, now)
        return None


def guess_acknowledged(guess_id: int, *, result: object, now: datetime) -> None:
    """Put a player's name in the status message, if this was their first guess."""
    guess = prepared.by_key(Guess).first(guess_id)
    theirs = sql.guesses_by(guess.participant_id, guess.round_id) if guess else []
    if guess and all(other.pk >= guess_id for other in theirs):
        with active_game(current_round=guess.round_id, now=now) as game:
            if game and game.phase == Phase.GUESSING:
                status.refresh(game.round, now)


def link_resolved(guess_id: int, *, result: Point | str | None, now: datetime) -> None:
    pending = Guess.objects.filter(pk=guess_id, distance_m=None)
    game_id = pending.values_list("round__game", flat=True).first()
    with active_game(pk=game_id or 0, now=now) as game:
        # Read again under the lock: a round that ends drops its unresolved links.
        if game and (guess := pending.first()):
            guesses.settle_link(game, guess, result, now)
