"""The one thread that does a web process's database work for Tomapan's sockets."""

import asyncio
import functools
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import ParamSpec, TypeVar

from channels.layers import get_channel_layer
from django.db import Error, connection
from django.utils import timezone
from redis import RedisError

from tomapan import protocol
from tomapan.models import Seat
from tomapan.refusals import Reason, Refusal
from tomapan.relay import batches
from tomapan.relay.audiences import group_of
from tomapan.relay.pulse import Pulse
from tomapan.services.logs import OpenLog

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

LARGEST_BATCH = 500
# Without a pause, a steady trickle would keep a core busy with transactions of one message.
BETWEEN_BATCHES_S = 0.01


class Writer:
    def __init__(self, clock: Callable[[], datetime] = timezone.now) -> None:
        self.clock = clock
        self._pulse = Pulse()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="relay")
        self._waiting: list[tuple[batches.Request, asyncio.Future[batches.Outcome]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `work` on the writer's thread.

        If the database or Redis is down, the phone is told to come back.
        """
        job = functools.partial(work, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._guarded, job)

    async def submit(self, code: str, channel: str, action: batches.Action) -> Seat | None:
        """Add an action to the next batch, and return its outcome once that is committed."""
        done: asyncio.Future[batches.Outcome] = asyncio.get_running_loop().create_future()
        self._waiting.append((batches.Request(code, channel, action, self.clock()), done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        outcome = await done
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    def _guarded(self, job: Callable[[], T]) -> T:
        self._pulse.beat()
        try:
            return job()
        except (Error, RedisError) as error:
            logger.warning("The relay cannot reach its storage just now: %r", error)
            connection.close()
            self._pulse.skip()
            raise Refusal(Reason.RECONNECT) from error

    def _write(
        self, requests: list[batches.Request]
    ) -> tuple[list[batches.Outcome], list[OpenLog]]:
        return batches.write(requests, relay=self._pulse.name)

    async def _drain(self) -> None:
        while batch := self._waiting[:LARGEST_BATCH]:
            del self._waiting[:LARGEST_BATCH]
            try:
                outcomes, logs = await self.run(self._write, [request for request, _ in batch])
            except Exception as error:  # every socket in the batch is waiting for an answer
                if not isinstance(error, Refusal):
                    logger.exception("The relay failed to write a batch")
                outcomes, logs = [Refusal(Reason.RECONNECT) for _ in batch], []
            for (_, done), outcome in zip(batch, outcomes, strict=True):
                if not done.cancelled():
                    done.set_result(outcome)
            try:
                await _announce(logs)
            except RedisError as error:
                # It is all stored, and the next ping sends each phone for what it lacks.
                logger.warning("The relay cannot pass messages on just now: %r", error)
            await asyncio.sleep(BETWEEN_BATCHES_S)


async def _announce(logs: list[OpenLog]) -> None:
    layer = get_channel_layer()
    for log in logs:
        for channel, reason in log.evicted_channels.items():
            await layer.send(channel, {"type": "evict", "reason": str(reason)})
        for page in protocol.pages(log.added):
            text = protocol.frame("entries", page)
            await layer.group_send(group_of(log.room.code), {"type": "deliver", "text": text})
