"""The courier's copy of the outbox's waiting rows, so that a long queue is not reread each step."""

from datetime import datetime, timedelta
from itertools import takewhile

from bot.courier import ledger
from bot.courier.ledger import Waiting
from bot.courier.pacing import VISIBLE
from bot.durations import is_within
from bot.writer import Writer

# So many of the newest rows are always reread: on PostgreSQL, ids may commit out of order.
NEWEST = 100
# How soon a change to the older rows is noticed, such as a failed one being tried again.
REREAD_EVERY = timedelta(seconds=2)


class Backlog:
    """The courier's copy of the outbox's waiting rows.

    It may list a row that is no longer waiting; a delivery always reads its row afresh.
    """

    def __init__(self, write: Writer) -> None:
        self._write = write
        self._reread_at: datetime | None = None
        self.rows: dict[int, Waiting] = {}  # by id, oldest first

    async def refresh(self, now: datetime) -> None:
        after = 0
        if len(self.rows) > NEWEST and is_within(REREAD_EVERY, of=self._reread_at, now=now):
            after = next(reversed(self.rows)) - NEWEST
        else:
            self._reread_at = now
        newest = await self._write(ledger.waiting, after=after)
        if after and await self._would_overtake(newest, after):
            self.doubt()
            await self.refresh(now)
            return
        for pk in list(takewhile(after.__lt__, reversed(self.rows))):
            del self.rows[pk]
        self.rows.update((row.pk, row) for row in newest)

    async def _would_overtake(self, newest: list[Waiting], after: int) -> bool:
        """Whether a new row's chat may have an older one that committed too late to be listed."""
        chats = {row.chat_id for row in newest if row.lane in VISIBLE and row.pk not in self.rows}
        if not chats or len(chats) > NEWEST:
            return bool(chats)
        older = await self._write(ledger.visible_waiting_in, list(chats), last=after)
        return any(pk not in self.rows for pk in older)

    def discard(self, pk: int) -> None:
        self.rows.pop(pk, None)

    def doubt(self) -> None:
        """Have the next refresh reread every row."""
        self._reread_at = None
