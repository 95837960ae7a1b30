"""Sending the outbox's rows, and what becomes of each."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from concurrent.futures import Executor
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError
from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot import api
from bot.courier import ledger
from bot.courier.backlog import Backlog
from bot.courier.calls import Caller
from bot.courier.choosing import choose
from bot.courier.ledger import Waiting
from bot.courier.line import Line
from bot.courier.pacing import VISIBLE, Pacer
from bot.durations import Clock, is_within, scaled
from bot.models import Lane, Outgoing
from bot.skew import Gauge
from bot.writer import Writer

logger = logging.getLogger(__name__)

FIRST_BACKOFF_S = 0.5
LONGEST_BACKOFF_S = 15
MOST_DOUBLINGS = 10
# About six hours of one row failing while Telegram otherwise works.
MOST_ATTEMPTS = 1500
DATABASE_RETRY_S = 0.5
SHORTEST_UPLOAD_S = 2
# No bell rings when a rate limit lets a row go.
HELD_BACK_S = 0.04
REACTIONS_BATCH = timedelta(seconds=0.25)


class Courier:
    def __init__(
        self,
        bot: Bot,
        *,
        write: Writer,
        clock: Clock,
        steady_clock: Clock | None = None,
        easel: Executor | None = None,
    ) -> None:
        """`clock` dates what is stored; `steady_clock`, by default the same one, measures waits.

        `easel` runs the drawings, by default in a thread.
        """
        self._steady_clock = steady_clock or clock
        self.line = Line(bot, write=write, clock=clock)
        self._gauge = Gauge(clock)
        self._caller = Caller(bot, self._steady_clock, self._gauge, easel)
        self._write = write
        self._clock = clock
        self._backlog = Backlog(write)
        self._in_flight: dict[asyncio.Task[None], Waiting] = {}
        self._reactions_sent: set[int] = set()
        self._reactions_recorded_at: datetime | None = None
        self._woken = asyncio.Event()
        self.pacer = Pacer()

    async def step(self) -> None:
        """Start every delivery that may start now."""
        self._woken.clear()
        await self._backlog.refresh(self._steady_clock())
        for pk in self._reactions_sent:
            self._backlog.discard(pk)
        now = self._steady_clock()
        busy = list(self._in_flight.values())
        wall_now = self._clock()
        for row in choose(
            self._backlog.rows,
            busy=busy,
            pacer=self.pacer,
            now=wall_now,
            steady_now=now,
            drawing=self._caller.drawing,
        ):
            counted_at = None if row.has_expired(wall_now) else now
            task = asyncio.create_task(self._deliver(row, counted_at=counted_at))
            self._in_flight[task] = row
            task.add_done_callback(self._forget)
        if not is_within(REACTIONS_BATCH, of=self._reactions_recorded_at, now=now):
            await self._record_reactions()

    def wake(self) -> None:
        """End the rest: there may be a new row. Call it on the courier's own loop."""
        self._woken.set()

    async def rest(self, seconds: float) -> None:
        """Wait that long, or until woken, or until a row that is held back may be free to go."""
        if self._has_rows_behind():
            seconds = min(seconds, HELD_BACK_S)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()

    async def finish(self) -> None:
        """Wait for the deliveries in flight, and leave none unrecorded."""
        if self._in_flight:
            await asyncio.wait(self._in_flight)
        await self._record_reactions()

    async def drain(self) -> None:
        """Deliver until nothing more may go at the clock's present time."""
        await self.step()
        while self._in_flight:
            await self.finish()
            await self.step()

    def _has_rows_behind(self) -> bool:
        busy = {row.pk for row in self._in_flight.values()}
        return any(pk not in busy for pk in self._backlog.rows)

    async def _deliver(self, waiting: Waiting, *, counted_at: datetime | None) -> None:
        row = await self._write(ledger.fetch, waiting.pk)
        if not row or row.chat_id != waiting.chat_id:
            if counted_at:
                self.pacer.uncount(waiting.chat_id, waiting.lane, counted_at)
            self._backlog.discard(waiting.pk)
            if row:  # its group has been upgraded
                self._backlog.doubt()
            return
        if waiting.has_expired(self._clock()):
            await self._end(row, ledger.record_expired)
            return
        try:
            async with asyncio.timeout(self._patience_s(row)) as limit:
                result = await self._caller.call(row)
        except Exception as error:
            if limit.expired():
                await self._end(row, ledger.record_expired)
            else:
                await self._handle_error(row, error)
            return
        if waiting.lane is Lane.REACTION and not row.callback:
            self._reactions_sent.add(row.pk)
            self._backlog.discard(row.pk)
        else:
            await self._end(row, ledger.record_sent, result)
            await self._gauge.save(self._write)

    async def _record_reactions(self) -> None:
        """Record reactions in batches. After a crash some go twice, which nobody can see."""
        if sent := list(self._reactions_sent):
            self._reactions_recorded_at = self._steady_clock()
            await self._record(ledger.record_reactions, sent)
            self._reactions_sent.difference_update(sent)

    async def _end(
        self, row: Outgoing, entry: Callable[..., None], *args: object, **kwargs: object
    ) -> None:
        await self._record(entry, row, *args, **kwargs)
        self._backlog.discard(row.pk)

    def _patience_s(self, row: Outgoing) -> float | None:
        """A picture that expires is given up in mid-upload, since its chat waits behind it."""
        if row.method != "send_photo" or not row.expires_at:
            return None
        return max((row.expires_at - self._clock()).total_seconds(), SHORTEST_UPLOAD_S)

    async def _handle_error(self, row: Outgoing, error: Exception) -> None:
        self.line.note(error)
        if isinstance(error, ChatMigrated):
            await self._record(ledger.record_upgrade, row, error.new_chat_id)
            self._backlog.doubt()
        elif (wait := _wait_after(error, row.attempts)) is not None:
            self.pacer.pause(row.chat_id, Lane(row.lane), until=self._steady_clock() + wait)
            logger.warning("%s waits %.1f s: %r", row, wait.total_seconds(), error)
            # An outage is not the row's fault: it lengthens the wait, and uses up no more tries.
            if not self.line.is_down or row.attempts < MOST_DOUBLINGS:
                await self._write(ledger.record_attempt, row, repr(error))
        else:
            logger.warning("%s failed: %r", row, error)
            gone = Lane(row.lane) in VISIBLE and _is_unreachable(error)
            await self._end(row, ledger.record_failure, repr(error), unreachable=gone)

    async def _record(self, entry: Callable[..., None], *args: object, **kwargs: object) -> None:
        """Insist: a message that was sent but not recorded would be sent again."""
        while True:
            try:
                return await self._write(entry, *args, now=self._clock(), **kwargs)
            except (OperationalError, InterfaceError) as error:
                logger.warning("The outbox cannot be updated just now: %r", error)
                await asyncio.sleep(DATABASE_RETRY_S)

    def _forget(self, task: asyncio.Task[None]) -> None:
        row = self._in_flight.pop(task)
        if self._has_rows_behind():
            self.wake()
        if task.cancelled() or not (error := task.exception()):
            return
        if isinstance(error, OperationalError | InterfaceError):
            logger.warning("Outbox row %s waits for the database: %r", row.pk, error)
            wait = timedelta(seconds=DATABASE_RETRY_S)
        else:
            logger.error("Delivering outbox row %s failed", row.pk, exc_info=error)
            wait = scaled(LONGEST_BACKOFF_S)
        self.pacer.pause(row.chat_id, row.lane, until=self._steady_clock() + wait)


def _wait_after(error: Exception, attempts: int) -> timedelta | None:
    """How long to wait before trying again; None if that would not help."""
    if seconds := api.retry_after(error):
        return timedelta(seconds=seconds)
    passing = isinstance(error, TelegramError) and not isinstance(error, BadRequest | Forbidden)
    if not passing or attempts >= MOST_ATTEMPTS:
        return None
    return scaled(min(FIRST_BACKOFF_S * 2 ** min(attempts, MOST_DOUBLINGS), LONGEST_BACKOFF_S))


def _is_unreachable(error: Exception) -> bool:
    return isinstance(error, Forbidden) or "chat not found" in str(error).lower()
