"""Counting, awards and exports. All the work is done on the slow cluster."""

from django.utils import timezone

from bot import jobs
from bot.durations import Clock
from bot.models import Group
from rankings.rules import months
from rankings.services import awards, counting


def update_group(group_id: int, *, clock: Clock = timezone.now) -> None:
    if group := Group.objects.filter(pk=group_id).first():
        counting.catch_up(group)
        awards.set_timer(clock())
        awards.post_due(group, clock())


def rebuild_group(group_id: int, *, clock: Clock = timezone.now) -> None:
    if group := Group.objects.filter(pk=group_id).first():
        counting.rebuild(group)


def turn_month(*, clock: Clock = timezone.now) -> None:
    now = clock()
    awards.set_timer(now)
    for month in awards.pending().select_related("group"):
        if month.month < months.month_at(now, month.group.time_zone):
            jobs.run_slowly(update_group, month.group_id)
