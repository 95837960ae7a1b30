from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q, QuerySet

from bot.models import HandledUpdate, Outgoing

# Telegram repeats an update for up to a day, and may reuse its id after an idle week.
UPDATES_KEPT = timedelta(days=2)
SENT_KEPT = timedelta(days=1)
FAILURES_KEPT = timedelta(days=30)
BATCH = 500


def prune(now: datetime) -> None:
    delete_in_batches(HandledUpdate.objects.filter(handled_at__lt=now - UPDATES_KEPT))
    done = Q(state=Outgoing.State.SENT, finished_at__lt=now - SENT_KEPT)
    failed = Q(state=Outgoing.State.FAILED, finished_at__lt=now - FAILURES_KEPT)
    finished = Outgoing.objects.filter(done | failed | Q(state=Outgoing.State.DROPPED))
    delete_in_batches(finished.exclude(edits__state=Outgoing.State.PENDING))


def delete_in_batches(rows: QuerySet[Any]) -> None:
    """Delete rows, a batch a transaction, so that on SQLite no guess waits long for the lock."""
    while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
        rows.model._default_manager.filter(pk__in=batch).delete()
