"""The outbox without what it says, or to whom in private: either could give a role away."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Max, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from django_q.models import Task

from bot.models import Group, Lane, Outgoing

KINDS = {
    Lane.ROUND: pgettext_lazy("outbox", "Round message"),
    Lane.ANSWER: pgettext_lazy("outbox", "Answer to a button"),
    Lane.DELETION: pgettext_lazy("outbox", "Deletion"),
    Lane.ERRAND: pgettext_lazy("outbox", "Short link"),
    Lane.MESSAGE: pgettext_lazy("outbox", "Message"),
    Lane.EDIT: pgettext_lazy("outbox", "Edit"),
    Lane.REACTION: pgettext_lazy("outbox", "Reaction"),
    Lane.BULK: pgettext_lazy("outbox", "Message"),
}


@dataclass(frozen=True)
class Delivery:
    pk: int
    kind: str
    chat: str
    attempts: int
    error: str
    failed_at: datetime | None
    is_retriable: bool


def waiting() -> QuerySet[Outgoing]:
    return Outgoing.objects.filter(state=Outgoing.State.PENDING).order_by("pk")


def failed() -> QuerySet[Outgoing]:
    return Outgoing.objects.filter(state=Outgoing.State.FAILED).order_by("-pk")


def retriable(now: datetime) -> Q:
    """A filter for the failed rows that may be sent again.

    Not a row whose callback has dealt with its failure, nor an edit, which may be outdated.
    """
    fresh = Q(expires_at=None) | Q(expires_at__gt=now)
    return Q(state=Outgoing.State.FAILED, callback="") & fresh & ~Q(lane=Lane.EDIT)


def described(rows: QuerySet[Outgoing], *, now: datetime) -> list[Delivery]:
    found = list(rows.defer("params"))
    groups = Group.objects.filter(chat_id__in=[row.chat_id for row in found])
    titles = dict(groups.values_list("chat_id", "title"))
    again = Outgoing.objects.filter(retriable(now), pk__in=[row.pk for row in found])
    retriable_ids = set(again.values_list("pk", flat=True))
    return [
        Delivery(
            pk=row.pk,
            kind=str(KINDS[Lane(row.lane)]),
            chat=_("A private chat") if row.chat_id > 0 else titles.get(row.chat_id, "?"),
            attempts=row.attempts,
            # A short link's error may quote the link, which is a guess.
            error=row.error.partition("(")[0] if row.lane == Lane.ERRAND else row.error,
            failed_at=row.finished_at,
            is_retriable=row.pk in retriable_ids,
        )
        for row in found
    ]


def failed_jobs() -> list[tuple[str, int, datetime]]:
    """Each job's name, failures and latest one. Arguments and tracebacks stay in the database."""
    by_name = Task.objects.filter(success=False).values_list("func")
    return list(by_name.annotate(Count("pk"), Max("stopped")).order_by("func"))
