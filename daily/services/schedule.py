"""Moving a group's daily photo on: as its hours come, or as an administrator asks."""

from datetime import datetime

from bot import outbox
from bot.context import Refusal
from daily import selectors
from daily.messages import morning as messages
from daily.messages import plan as plan_messages
from daily.models import DailyPhoto, Plan
from daily.rules import limits
from daily.rules.calendar import Slot
from daily.services import endings, guesses, posting, ratings
from photobank.library import lending
from photobank.services import losses

# In one day: a disk that is away must not empty the bank.
MOST_LOST_FILES = 3


def advance(plan: Plan, now: datetime) -> bool:
    """Do what is due. False if that was only to wait a little longer."""
    if not plan.group.bot_is_member:
        endings.stop(plan, now)
    daily = selectors.current(plan.group)
    if daily and daily.reveals_at == daily.closes_at < now - limits.BACKLOG:
        daily.reveals_at = now + limits.BACKLOG
        daily.save(update_fields=["reveals_at"])
        return False
    ratings.settle_due(plan, now)
    if daily and now < daily.reveals_at:
        guesses.remind(daily, now)
        return True
    if daily and daily.state == DailyPhoto.State.OPEN:
        endings.reveal(plan, daily, now)
    elif daily:
        endings.void(plan, daily, now)
    slot = selectors.next_slot(plan, now)
    if slot and slot.opens_at <= now and not posting.post(plan, slot, now):
        _go_without(plan, messages.no_photo())
    return True


def switch(plan: Plan, *, on: bool, topic: int | None, now: datetime) -> None:
    """Turn the daily photo on or off. An open photo is revealed all the same."""
    if on and not plan.is_on:
        plan.since, plan.unanswered, plan.topic = now, 0, topic
    plan.is_on, plan.paused = on, False


def post_now(plan: Plan, *, topic: int | None, now: datetime) -> None:
    if selectors.current(plan.group):
        raise Refusal(plan_messages.one_is_open())
    plan.topic = topic
    if not posting.post(plan, plan.calendar.slot_from(now), now):
        raise Refusal(messages.no_photo())


def reveal_now(plan: Plan, now: datetime) -> None:
    daily = selectors.current(plan.group)
    if not daily or daily.state != DailyPhoto.State.OPEN:
        raise Refusal(plan_messages.none_is_open())
    endings.reveal(plan, daily, now)


def give_up_on_photo(plan: Plan, daily: DailyPhoto, *, file_is_lost: bool, now: datetime) -> None:
    """Void a photo that could not be sent.

    Another takes the place of one whose file has gone. Any other fault costs the day.
    """
    endings.void(plan, daily, now)
    if file_is_lost and daily.library_photo_id:
        lending.take_out_lost(daily.library_photo_id)
    elif file_is_lost and daily.photo_id:
        losses.take_out(daily.photo_id, now=now)
    if now >= daily.closes_at:
        return
    tries = plan.group.dailies.filter(day=daily.day, state=DailyPhoto.State.VOID).count()
    slot = Slot(daily.day, now, daily.closes_at)
    if not (file_is_lost and tries < MOST_LOST_FILES and posting.post(plan, slot, now)):
        _go_without(plan, messages.not_delivered())


def _go_without(plan: Plan, why: str) -> None:
    """It counts towards the pause, or the group could hear this every day for ever."""
    outbox.send(endings.board(plan), why)
    endings.count_unanswered(plan)
