"""The courier's reads and writes of the outbox."""

import logging
from datetime import datetime
from typing import NamedTuple

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection, transaction
from django.db.models import F
from django.utils.module_loading import import_string

from bot import selectors, tallies
from bot.models import Lane, Outgoing
from bot.redaction import redact
from bot.services import roster, upgrades

logger = logging.getLogger(__name__)
State = Outgoing.State
TELEGRAM_IDS = (-(2**52), 2**52)


class Waiting(NamedTuple):
    pk: int
    chat_id: int
    lane: Lane
    expires_at: datetime | None
    original_id: int | None


def waiting() -> list[Waiting]:
    # Nearly always there is nothing, and having the ORM say so is most of an idle server's work.
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM bot_outgoing WHERE state = %s LIMIT 1", [State.PENDING.value])
        if not cursor.fetchone():
            return []
    pending = Outgoing.objects.filter(state=State.PENDING)
    if settings.PLAYGROUND:
        # Started without its token. Real chats must wait for it, not be taken for lost.
        pending = pending.exclude(chat_id__range=TELEGRAM_IDS)
    return sorted(
        Waiting(pk, chat_id, Lane(lane), expires_at, original_id)
        for pk, chat_id, lane, expires_at, original_id in pending.values_list(*Waiting._fields)
    )


def fetch(pk: int) -> Outgoing | None:
    """The row as it is now, unless it has been dropped since it was listed."""
    return Outgoing.objects.select_related("original").filter(pk=pk, state=State.PENDING).first()


@transaction.atomic
def record_sent(row: Outgoing, result: object, *, now: datetime) -> None:
    """`result` is the new message's id, an errand's value, or True."""
    fields: dict[str, object] = {}
    if row.lane != Lane.ERRAND and result is not True:
        fields = {"message_id": result}
        if row.original_id:
            # The message was gone and the edit was posted anew; later edits go to this one.
            Outgoing.objects.filter(pk=row.original_id).update(
                chat_id=row.chat_id, message_id=int(str(result))
            )
    # Only the topic is kept, for posting again: what was said may be a secret.
    kept = {name: value for name, value in row.params.items() if name == "message_thread_id"}
    _finish(row, result, now, state=State.SENT, params=kept, **fields)


@transaction.atomic
def record_expired(row: Outgoing, *, now: datetime) -> None:
    _finish(row, None, now, state=State.DROPPED, params={}, error="expired")
    tallies.count(tallies.OUTBOX_EXPIRED)


@transaction.atomic
def record_failure(row: Outgoing, error: str, *, unreachable: bool, now: datetime) -> None:
    if unreachable and row.chat_id > 0:
        roster.lose_player(row.chat_id, now=now)
    elif unreachable and (group := selectors.group_at(row.chat_id)):
        roster.lose_group(group, now=now)
    _finish(row, None, now, state=State.FAILED, error=redact(error)[:300])
    tallies.count(tallies.OUTBOX_FAILED)


def record_attempt(row: Outgoing, error: str) -> None:
    Outgoing.objects.filter(pk=row.pk).update(attempts=F("attempts") + 1, error=redact(error)[:300])
    tallies.count(tallies.OUTBOX_RETRIED)


@transaction.atomic
def record_upgrade(row: Outgoing, new_id: int, *, now: datetime) -> None:
    upgrades.upgrade(old_id=row.chat_id, new_id=new_id, now=now)


def _finish(row: Outgoing, result: object, now: datetime, **fields: object) -> None:
    # The callback goes first: it locks its game, and services lock a game before its rows.
    if row.callback:
        try:
            with transaction.atomic():
                import_string(row.callback)(row.callback_argument, result=result, now=now)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # The row must end all the same, or it would be sent for ever.
            logger.exception("The callback of outbox row %s failed", row.pk)
    Outgoing.objects.filter(pk=row.pk).update(finished_at=now, **fields)
