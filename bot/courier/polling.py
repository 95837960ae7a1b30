"""Long polling, for a bot with no public address."""

import asyncio
import json
import logging
from typing import Any

from telegram import Bot
from telegram.error import TelegramError

from bot import api, intake
from bot.courier.line import Line
from bot.durations import Clock
from bot.updates import ALLOWED_UPDATES
from bot.writer import Writer

logger = logging.getLogger(__name__)

HOLD_S = 25
RETRY_S = 1


class Poller:
    def __init__(self, bot: Bot, *, write: Writer, clock: Clock) -> None:
        self._bot = bot
        self._write = write
        self._clock = clock
        self._offset: int | None = None

    async def run(self, line: Line) -> None:
        while True:
            try:
                await self.step()
            except (TelegramError, intake.TryAgainError) as error:
                line.note(error)
                logger.warning("Polling failed, and will try again: %r", error)
                await asyncio.sleep(RETRY_S)

    async def step(self, *, hold_s: int = HOLD_S) -> None:
        batch: list[dict[str, Any]] = await api.raw(
            self._bot,
            "getUpdates",
            wait=hold_s + 10,
            timeout=hold_s,
            offset=self._offset,
            allowed_updates=list(ALLOWED_UPDATES),
        )
        arrived_at = self._clock()
        for update in batch:
            await intake.receive(json.dumps(update).encode(), now=arrived_at, write=self._write)
            # Only now, since the next request tells Telegram to forget everything before it.
            self._offset = update["update_id"] + 1
        if not batch:
            # After an idle week Telegram numbers afresh, perhaps below our offset.
            self._offset = None
