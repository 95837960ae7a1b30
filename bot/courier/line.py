"""Whether Telegram is within reach. Games wait while it is not."""

import asyncio
import contextlib

from django.db import InterfaceError, OperationalError
from telegram import Bot
from telegram.error import BadRequest, NetworkError, TelegramError

from bot import heartbeats
from bot.durations import Clock
from bot.writer import Writer

PROBE_S = 2


class Line:
    def __init__(self, bot: Bot, *, write: Writer, clock: Clock) -> None:
        self._bot = bot
        self._write = write
        self._clock = clock
        self._in_doubt = False

    def note(self, error: Exception) -> None:
        self._in_doubt |= _is_silence(error)

    async def watch(self) -> None:
        while True:
            with contextlib.suppress(OperationalError, InterfaceError):
                await self.check()
            await asyncio.sleep(heartbeats.BEAT_EVERY_S)

    async def check(self) -> None:
        # One call that keeps failing must not stop every game, so a harmless one decides.
        if self._in_doubt:
            try:
                await asyncio.wait_for(self._bot.get_me(), PROBE_S)
            except (TelegramError, TimeoutError) as error:
                if _is_silence(error):
                    return
            self._in_doubt = False
        await self._write(heartbeats.beat, heartbeats.TELEGRAM, now=self._clock())


def _is_silence(error: Exception) -> bool:
    return isinstance(error, NetworkError | TimeoutError) and not isinstance(error, BadRequest)
