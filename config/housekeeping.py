"""Hourly pruning, so that nothing grows for ever but the record of the games.

An app takes part by having a `pruning` module with a `prune(now)` function.
"""

from datetime import timedelta
from importlib import import_module

from django.apps import apps
from django.utils import timezone
from django.utils.module_loading import module_has_submodule
from django_q.models import Schedule, Task

from bot import jobs
from bot.durations import Clock

NAME = "housekeeping"
FAILED_JOBS_KEPT = timedelta(days=30)


def schedule() -> None:
    if not Schedule.objects.filter(name=NAME).exists():
        Schedule.objects.create(
            name=NAME,
            func=jobs.dotted_path(hand_over),
            schedule_type=Schedule.HOURLY,
            next_run=timezone.now() + timedelta(minutes=10),
        )


def hand_over(*, clock: Clock = timezone.now) -> None:
    """Queue the pruning as a slow job.

    Timers run beside the games' deadlines, where nothing may take long.
    """
    jobs.run_slowly(prune)


def prune(*, clock: Clock = timezone.now) -> None:
    now = clock()
    Task.objects.filter(stopped__lt=now - FAILED_JOBS_KEPT).delete()
    for app in apps.get_app_configs():
        if module_has_submodule(app.module, "pruning"):
            import_module(f"{app.name}.pruning").prune(now)
