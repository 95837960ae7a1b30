"""Pings a process's sockets and closes the silent ones.

The relay pings, not the phone, because a browser slows a hidden tab's timers but not its socket.
"""

import asyncio
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from tomapan import limits, protocol, selectors
from tomapan.refusals import Reason, Refusal
from tomapan.relay.writer import Writer
from tomapan.services.logs import stamp

if TYPE_CHECKING:
    from tomapan.relay.consumer import RoomConsumer

# Many small rounds, so that a process with thousands of sockets never pings them all at once.
ROUND_S = 0.1


class Watch:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._next_ping: dict[RoomConsumer, float] = {}
        self._pinged_at: dict[RoomConsumer, float] = {}
        self._running: asyncio.Task[None] | None = None

    def add(self, socket: "RoomConsumer") -> None:
        self._next_ping[socket] = time.monotonic() + limits.PING_EVERY_S
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run())

    def discard(self, socket: "RoomConsumer") -> None:
        self._next_ping.pop(socket, None)
        self._pinged_at.pop(socket, None)

    async def ping(self, *, due_by_s: float) -> None:
        due = [socket for socket, moment in self._next_ping.items() if moment <= due_by_s]
        started = time.monotonic()
        for socket in due:
            # Each keeps its own beat. Counted from now, those that a delay brought together would
            # stay together, in ever larger bursts.
            late_s = (started - self._next_ping[socket]) % limits.PING_EVERY_S
            self._next_ping[socket] = started - late_s + limits.PING_EVERY_S
        seated = {socket for socket in due if socket.seated}
        # Run even for no sockets, since any work keeps the relay's pulse going.
        last_numbers = await self._writer.run(
            selectors.last_numbers,
            codes={socket.code for socket in seated},
            now=self._writer.clock(),
        )
        # Those whose consumer was cancelled, or whose drop could not be written at the time.
        await asyncio.gather(*(socket.release() for socket in due if socket.ended))
        for socket in due:
            last = last_numbers.get(socket.channel_name)
            if self._is_silent(socket) or (socket in seated and last is None):
                await socket.refuse(Reason.RECONNECT)
            elif last is not None and not socket.closed:
                self._pinged_at[socket] = time.monotonic()
                now = stamp(self._writer.clock())
                await socket.tell(protocol.frame("ping", last=last, now=now))

    def _is_silent(self, socket: "RoomConsumer") -> bool:
        now, heard_at = time.monotonic(), socket.pace.last_heard_s
        unanswered = heard_at < self._pinged_at.get(socket, heard_at) < now - limits.PONG_WITHIN_S
        return unanswered or now > heard_at + limits.SILENCE_S

    async def _run(self) -> None:
        while self._next_ping:
            await asyncio.sleep(ROUND_S)
            with suppress(Refusal):
                await self.ping(due_by_s=time.monotonic())
