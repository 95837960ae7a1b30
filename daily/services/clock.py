"""The one way to get hold of a group's plan, and the one timer that serves every group."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction
from django.db.models import Min
from django.utils import translation
from django_q.models import Schedule

from bot import jobs, locks
from daily import selectors
from daily.models import Plan
from daily.rules import limits

TIMER = "daily.tasks.sweep"


@contextmanager
def locked(group_id: int, now: datetime, *, sets_timer: bool = True) -> Iterator[Plan]:
    """Lock a group's plan and yield it, in the group's language. Then save it, with its due time.

    The group and its game are locked first, since a draw or a withdrawal refreshes the lobby.
    """
    with transaction.atomic():
        locks.lock_group_and_game(group_id)
        plans = Plan.objects.select_for_update(of=["self"]).select_related("group")
        plan, _created = plans.get_or_create(group_id=group_id)
        with translation.override(plan.group.language):
            yield plan
        plan.due_at = min(_moments(plan, now), default=None)
        plan.save()
        if sets_timer and plan.due_at:
            _wake_at(plan.due_at, now)


def set_timer(now: datetime, *, not_before: datetime) -> None:
    if due_at := Plan.objects.aggregate(first=Min("due_at"))["first"]:
        _wake_at(max(due_at, not_before), now)


def _wake_at(moment: datetime, now: datetime) -> None:
    # One that is due already may run before this transaction can be seen.
    if not Schedule.objects.filter(func=TIMER, next_run__gt=now, next_run__lte=moment).exists():
        jobs.run_slowly_at(moment, TIMER)


def _moments(plan: Plan, now: datetime) -> Iterator[datetime]:
    if daily := selectors.current(plan.group):
        yield daily.reveals_at
        if daily.reminders.exists():
            yield daily.closes_at - limits.REMINDER_BEFORE
    elif slot := selectors.next_slot(plan, now):
        yield slot.opens_at
    unsettled = selectors.unsettled().filter(group=plan.group)
    if closed_at := unsettled.aggregate(first=Min("closed_at"))["first"]:
        yield closed_at + limits.RATING_WINDOW
