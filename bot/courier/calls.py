"""Turning an outbox row into a call."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from functools import partial
from typing import Any

from django.utils.module_loading import import_string
from telegram import Bot, InputFile, Location, Venue
from telegram.error import BadRequest

from bot import files
from bot.courier.reactions import Reactions
from bot.durations import Clock
from bot.models import Lane, Outgoing
from bot.skew import Gauge

logger = logging.getLogger(__name__)

# Refusals which mean that there is nothing left to do.
HARMLESS = ("message is not modified", "query is too old", "message to delete not found")
MESSAGE_IS_GONE = "message to edit not found"


class Caller:
    def __init__(
        self, bot: Bot, clock: Clock, gauge: Gauge | None = None, easel: Executor | None = None
    ) -> None:
        self._bot = bot
        self._gauge = gauge or Gauge(clock)
        self._reactions = Reactions(bot, clock)
        # One worker of their own: drawings are done in order, and no file waits behind them.
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._easel = easel or self._thread
        self.drawing = 0  # how many calls await their picture

    async def call(self, row: Outgoing) -> object:
        """Make a row's call.

        Returns the id of the message posted, an errand's value, or else True.
        """
        try:
            return await self._call(row)
        except BadRequest as error:
            if any(phrase in error.message.lower() for phrase in HARMLESS):
                return True
            raise

    async def _call(self, row: Outgoing) -> object:
        match Lane(row.lane):
            case Lane.ROUND | Lane.MESSAGE | Lane.BULK:
                return await self._post(row.chat_id, row.method, row.params)
            case Lane.EDIT:
                return await self._edit(row)
            case Lane.ERRAND:
                return await import_string(row.method)(**row.params)
            case Lane.ANSWER:
                await self._bot.answer_callback_query(**row.params)
            case Lane.DELETION:
                await self._bot.delete_message(row.chat_id, row.message_id or 0)
            case Lane.REACTION:
                await self._reactions.acknowledge(row.chat_id, row.message_id or 0)
        return True

    async def _post(self, chat_id: int, method: str, params: dict[str, object]) -> int:
        if "photo" in params:
            picture = await asyncio.to_thread(files.read, str(params["photo"]))
            params = params | {"photo": InputFile(picture, filename="photo.jpg")}
        if "drawing" in params:
            method, params = await self._illustrated(**params)
        if "document" in params:
            content = await asyncio.to_thread(files.read, str(params["document"]))
            params = params | {"document": InputFile(content, filename=str(params["filename"]))}
        if method == "send_venue":
            params = _as_venue(**params)
        asked_at = self._gauge.clock()
        message = await getattr(self._bot, method)(chat_id, **params)
        self._gauge.note(message.date, asked_at=asked_at)
        return int(message.message_id)

    async def _illustrated(self, drawing: Any, **params: Any) -> tuple[str, dict[str, object]]:
        """A text becomes its drawing's caption. If that cannot be drawn, the text goes alone."""
        function, arguments = drawing
        try:
            jpeg = await self._draw(partial(import_string(function), **arguments))
        except Exception:
            logger.exception("A message goes without its picture, from %s", function)
            return "send_message", params
        del params["link_preview_options"]
        params["caption"] = params.pop("text")
        return "send_photo", params | {"photo": InputFile(jpeg, filename="photo.jpg")}

    async def _draw(self, draw: Callable[[], bytes]) -> bytes:
        loop = asyncio.get_running_loop()
        self.drawing += 1
        try:
            return await loop.run_in_executor(self._easel, draw)
        except BrokenExecutor:
            # Its process was killed, and by now there are threads, so no other can be forked.
            return await loop.run_in_executor(self._thread, draw)
        finally:
            self.drawing -= 1

    async def _edit(self, row: Outgoing) -> object:
        original = row.original
        if not original:
            await getattr(self._bot, row.method)(
                chat_id=row.chat_id, message_id=row.message_id, **row.params
            )
            return True
        if original.message_id and original.chat_id == row.chat_id:
            try:
                await self._bot.edit_message_text(
                    chat_id=row.chat_id, message_id=original.message_id, **row.params
                )
                return True
            except BadRequest as error:
                if MESSAGE_IS_GONE not in error.message.lower():
                    raise
        topic = original.params.get("message_thread_id")
        as_an_edit_would = {"message_thread_id": topic, "disable_notification": True}
        return await self._post(row.chat_id, "send_message", row.params | as_an_edit_would)


def _as_venue(**params: Any) -> dict[str, object]:
    """Given its fields one by one, the library takes a coordinate of 0 for a missing one."""
    at = Location(latitude=params.pop("latitude"), longitude=params.pop("longitude"))
    venue = Venue(at, params.pop("title"), params.pop("address"))
    return params | {"venue": venue}
