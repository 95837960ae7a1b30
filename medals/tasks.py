"""Granting, on the slow cluster."""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from bot import jobs
from bot.durations import Clock
from bot.models import Group
from medals.services import announcing, granting

# The medals of an older game are granted without a word.
NEWS_LIFE = timedelta(days=1)


def grant_medals(group_id: int, *, clock: Clock = timezone.now) -> None:
    """Judge a group's newly finished games, and announce their medals.

    If the next game has begun, its end brings another job.
    """
    group = Group.objects.filter(pk=group_id).first()
    if not group:
        return
    with suppress(granting.GameRunningError):
        if granting.advance(group, news_since=clock() - NEWS_LIFE) < granting.GAMES_AT_A_TIME:
            announcing.announce(group)
        else:
            jobs.run_slowly(grant_medals, group_id)  # behind the maps that are waiting
