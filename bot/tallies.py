"""Counting events for `/metrics`, in whichever process they happen.

Counts gather in memory and are added to the database a few seconds later, so that an event costs
no query. A process that ends loses only those seconds. Without `METRICS_TOKEN` nothing is counted.
"""

import logging
import math
import threading
from collections import defaultdict
from collections.abc import Mapping
from datetime import timedelta

from django.conf import settings
from django.db import Error, connection, transaction
from django.db.models import F

from bot.models import Tally

logger = logging.getLogger(__name__)

SAVE_AFTER_S = 5

RATE_LIMITED = "telegram:429"
OUTBOX_RETRIED = "outbox:retried"
OUTBOX_FAILED = "outbox:failed"
OUTBOX_EXPIRED = "outbox:expired"
LATENESS_SUM = "lateness:sum"
# Each upper bound, in seconds, and the tally of the deadlines between it and the one before.
LATENESS_BUCKETS = {
    bound: f"lateness:{bound}"
    for bound in (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, math.inf)
}

_unsaved: defaultdict[str, float] = defaultdict(float)
_lock = threading.Lock()


def count(name: str) -> None:
    if settings.METRICS_TOKEN:
        _add({name: 1})


def count_deadline(*, late_by: timedelta) -> None:
    """Count a deadline once its transaction commits: one that is undone will be played again."""
    if settings.METRICS_TOKEN:
        seconds = late_by.total_seconds()
        bucket = next(name for bound, name in LATENESS_BUCKETS.items() if seconds <= bound)
        transaction.on_commit(lambda: _add({bucket: 1, LATENESS_SUM: seconds}))


def save() -> None:
    """Add this process's counts to the totals. If the database is down, they wait for it."""
    with _lock:
        amounts = dict(_unsaved)
        _unsaved.clear()
    if not amounts:
        return
    try:
        with transaction.atomic():
            # In one order, so that two processes cannot deadlock.
            for name, amount in sorted(amounts.items()):
                Tally.objects.get_or_create(name=name)
                Tally.objects.filter(name=name).update(value=F("value") + amount)
    except Error as error:
        logger.warning("Metrics cannot be saved just now: %r", error)
        _add(amounts)


def totals() -> Mapping[str, float]:
    """Every process's saved counts, and 0 for what has never happened."""
    return defaultdict(float, Tally.objects.values_list("name", "value"))


def _add(amounts: Mapping[str, float]) -> None:
    with _lock:
        if not _unsaved:
            _save_soon()
        for name, amount in amounts.items():
            _unsaved[name] += amount


def _save_soon() -> None:
    def save_and_hang_up() -> None:
        save()
        connection.close()

    timer = threading.Timer(SAVE_AFTER_S, save_and_hang_up)
    timer.daemon = True
    timer.start()
