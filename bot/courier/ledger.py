"""The courier's reads and writes of the outbox."""

import logging
from contextlib import nullcontext
from datetime import datetime
from typing import NamedTuple

from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F
from django.utils.module_loading import import_string

from bot import prepared, selectors, sql, tallies
from bot.courier.pacing import VISIBLE
from bot.models import Lane, Outgoing
from bot.redaction import redact
from bot.services import roster, upgrades

logger = logging.getLogger(__name__)
State = Outgoing.State
LANES = {lane.value: lane for lane in Lane}
TELEGRAM_IDS = (-(2**52), 2**52)


class Waiting(NamedTuple):
    pk: int
    chat_id: int
    lane: Lane
    expires_at: datetime | None
    original_id: int | None

    def has_expired(self, now: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= now


def waiting(*, after: int = 0) -> list[Waiting]:
    """The waiting rows with ids above `after`, oldest first."""
    rows = sorted(sql.waiting_after(after))
    if settings.PLAYGROUND:
        # Started without its token. Real chats must wait for it, not be taken for lost.
        rows = [row for row in rows if not TELEGRAM_IDS[0] <= row[1] <= TELEGRAM_IDS[1]]
    return [Waiting(pk, chat_id, LANES[lane], *rest) for pk, chat_id, lane, *rest in rows]


def visible_waiting_in(chat_ids: list[int], *, last: int) -> set[int]:
    """The ids, up to `last`, of the messages and edits that wait for these chats."""
    return {pk for pk, lane in sql.waiting_in(chat_ids, last) if LANES[lane] in VISIBLE}


def fetch(pk: int) -> Outgoing | None:
    """The row as it is now, unless it has been dropped since it was listed."""
    row = sql.waiting_row.first(pk)
    if row and row.original_id:
        row.original = prepared.by_key(Outgoing).first(row.original_id)
    return row


def record_reactions(pks: list[int], *, now: datetime) -> None:
    """Mark as sent, in one statement, reactions that have no callback."""
    sql.mark_sent(pks, now)


def record_sent(row: Outgoing, result: object, *, now: datetime) -> None:
    """Mark a row as sent, and run its callback.

    `result` is the new message's id, an errand's value, or True.
    """
    posted = {"message_id": result} if row.lane != Lane.ERRAND and result is not True else {}
    # Only the topic is kept, for posting again: what was said may be a secret.
    kept = {name: value for name, value in row.params.items() if name == "message_thread_id"}
    # Most rows take a single statement, which needs no transaction.
    with transaction.atomic() if row.callback or (posted and row.original_id) else nullcontext():
        if posted and row.original_id:
            # The message was gone and the edit was posted anew; later edits go to this one.
            Outgoing.objects.filter(pk=row.original_id).update(chat_id=row.chat_id, **posted)
        _finish(row, result, now, state=State.SENT, params=kept, **posted)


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
    prepared.save(Outgoing(pk=row.pk, finished_at=now, **fields), "finished_at", *fields)
