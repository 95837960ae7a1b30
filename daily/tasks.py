"""What moves the daily photos when nobody does: the sweep, and the courier's callbacks."""

import logging
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from bot import heartbeats, outbox
from bot.durations import Clock, scaled
from daily.models import DailyPhoto, Plan
from daily.services import posting, schedule
from daily.services.clock import locked, set_timer
from photobank.services import losses

logger = logging.getLogger(__name__)

# About what the bulk lane can send, so that the outbox stays short and the database free.
GROUPS_A_SECOND = 5
MOST_LOOKED_AT = 25
AFTER_A_FAILURE = timedelta(minutes=10)
WHILE_CUT_OFF = timedelta(seconds=5)


def sweep(*, clock: Clock = timezone.now) -> None:
    """Serve a few of the groups that are due, and set the timer for the rest."""
    began = clock()
    if heartbeats.players_are_cut_off(began):
        set_timer(began, not_before=began + WHILE_CUT_OFF)
        return
    due = Plan.objects.filter(due_at__lte=began).order_by("due_at", "pk")
    served = 0
    for group_id in list(due.values_list("group", flat=True)[:MOST_LOOKED_AT]):
        served += _advance(group_id, clock())
        if served == GROUPS_A_SECOND:
            break
    set_timer(clock(), not_before=began + scaled(1))


def _advance(group_id: int, now: datetime) -> bool:
    try:
        with locked(group_id, now, sets_timer=False) as plan:
            return schedule.advance(plan, now)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("The daily photo of group %s cannot advance", group_id)
        Plan.objects.filter(group=group_id).update(due_at=now + AFTER_A_FAILURE)
        return False


def photo_delivered(daily_id: int, *, result: int | None, now: datetime) -> None:
    if not (daily := DailyPhoto.objects.filter(pk=daily_id).first()):
        return
    with locked(daily.group_id, now) as plan:
        daily.refresh_from_db()
        if daily.state != DailyPhoto.State.SENDING:
            if result:  # it was called off on its way
                outbox.delete(plan.group.chat_id, result)
        elif result:
            posting.open_guesses(daily, result)
        else:
            then, stored_as = outbox.Then(file_looked_for, daily_id), daily.stored_photo
            outbox.errand(plan.group.chat_id, losses.is_missing, then=then, stored_as=stored_as)


def file_looked_for(daily_id: int, *, result: bool | None, now: datetime) -> None:
    """Give up on a photo that could not be sent, now that its file has been looked for.

    `result` is whether the file is missing, or None if the storage would not say.
    """
    if not (daily := DailyPhoto.objects.filter(pk=daily_id).first()):
        return
    with locked(daily.group_id, now) as plan:
        daily.refresh_from_db()
        if daily.state == DailyPhoto.State.SENDING:
            schedule.give_up_on_photo(plan, daily, file_is_lost=bool(result), now=now)


def notice_delivered(daily_id: int, *, result: int | None, now: datetime) -> None:
    """Note the id of the text that stands in for the photo's message after an upgrade."""
    DailyPhoto.objects.filter(pk=daily_id).update(message_id=result)
