"""Background work on django-q. Both kinds are rows, so they commit with their transaction.

A job may run twice or late, and must do no harm then. It takes a `clock` keyword, for tests.
"""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.db.models import F
from django_q.models import OrmQ, Schedule
from django_q.tasks import async_task

from bot import bells, prepared

DEADLINES = "deadlines"
SLOW = "slow"
# The slow cluster's lanes, for work that anyone can send in any amount.
UPLOADS = "uploads"
SCREENING = "screening"
LANES = (UPLOADS, SCREENING)

# A module-level function, or its dotted path where importing it would make a cycle.
Job = Callable[..., object] | str


def dotted_path(function: Job) -> str:
    return function if isinstance(function, str) else f"{function.__module__}.{function.__name__}"


def run_at(moment: datetime, job: Job, *arguments: int) -> None:
    """A quick job, on time."""
    _schedule(moment, job, arguments)


def run_slowly(job: Job, *arguments: object) -> None:
    """A job that may take seconds, where it cannot delay a deadline."""
    async_task(dotted_path(job), *arguments, cluster=SLOW)


def run_in_turn(job: Job, *arguments: object, lane: str, turn_of: int) -> None:
    """A slow job that waits only for its own lane, where senders or chats take turns."""
    async_task(dotted_path(job), *arguments, cluster=f"{lane_key(lane)}{turn_of}")


def run_slowly_at(
    moment: datetime, job: Job, *arguments: int | str | None, lane: str = "", turn_of: int = 0
) -> None:
    """A slow job, in a lane or not, no sooner than `moment`. The punctual cluster hands it over."""
    options = {"q_options": {"cluster": f"{lane_key(lane)}{turn_of}" if lane else SLOW}}
    _schedule(moment, job, arguments, kwargs=repr(options))


def is_unfinished(job: Job, *arguments: object) -> bool:
    """Whether such a call of `run_slowly` is waiting, running, or due another try."""
    tasks = (row.task for row in OrmQ.objects.filter(key=SLOW))
    call = (dotted_path(job), arguments)
    return any((task.get("func"), task.get("args")) == call for task in tasks)


def follow_clock_back(*, by: timedelta) -> None:
    """Move the queued jobs back with the server's clock.

    A queued job waits for the time at which it was queued, which would now be in the future.
    """
    OrmQ.objects.update(lock=F("lock") - by)


def lane_key(lane: str) -> str:
    return f"{SLOW}:{lane}:"


def _schedule(moment: datetime, job: Job, arguments: tuple[object, ...], **fields: str) -> None:
    call = {"func": dotted_path(job), "args": repr(arguments)}
    prepared.insert(Schedule(schedule_type=Schedule.ONCE, next_run=moment, **call, **fields))
    bells.TIMERS.ring_on_commit()
