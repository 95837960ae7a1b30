"""The brokers' precompiled queries, on django-q's tables; see `bot.prepared`."""

from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet
from django_q.conf import Conf
from django_q.models import OrmQ, Schedule

from bot import prepared

timers: QuerySet[Any] = Schedule.objects.exclude(repeats=0).exclude(next_run=None)
jobs: QuerySet[Any] = OrmQ.objects.all()
BULK: int = Conf.BULK
# As `bot.jobs.run_at` makes them.
PLAIN = Q(schedule_type=Schedule.ONCE, kwargs=None, args__startswith="(")


@prepared.Select
def next_timer() -> QuerySet[Any, datetime]:
    return timers.order_by("next_run").values_list("next_run", flat=True)[:1]


@prepared.Select
def due_plain_timers(now: datetime) -> QuerySet[Any, tuple[int, str, str]]:
    due = timers.filter(PLAIN, next_run__lt=now).select_for_update(skip_locked=True)
    return due.order_by("next_run").values_list("pk", "func", "args")[:BULK]


@prepared.Select
def a_due_timer_with_options(now: datetime) -> QuerySet[Any, int]:
    return timers.filter(~PLAIN, next_run__lt=now).values_list("pk", flat=True)[:1]


@prepared.Change
def delete_timers(pks: list[int]) -> prepared.Edit:
    return Schedule.objects.filter(pk__in=pks), None


@prepared.Select
def a_free_job(key_prefix: str, now: datetime) -> QuerySet[Any, int]:
    return jobs.filter(key__startswith=key_prefix, lock__lt=now).values_list("pk", flat=True)[:1]


@prepared.Select
def free_jobs(key: str, now: datetime) -> QuerySet[Any]:
    return jobs.filter(key=key, lock__lte=now).order_by("pk")[:BULK]


@prepared.Change
def claim(pk: int, lock: datetime, *, until: datetime, payload: str) -> prepared.Edit:
    """Lock a job `until` then, unless another cluster has moved its `lock` since it was read."""
    return jobs.filter(pk=pk, lock=lock), {"lock": until, "payload": payload}


@prepared.Change
def delete_job(pk: int) -> prepared.Edit:
    return jobs.filter(pk=pk), None
