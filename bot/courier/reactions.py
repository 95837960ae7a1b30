"""Choosing a reaction that a group allows."""

import asyncio
from datetime import datetime

from telegram import Bot
from telegram.error import BadRequest

from bot import api
from bot.durations import Clock, scaled

# 📍 would be the natural one, but Telegram refuses it from bots.
PREFERRED = ("👀", "✍", "🫡", "👌")
REMEMBERED_S = 300


class Reactions:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._clock = clock
        self._choices: dict[int, tuple[datetime, asyncio.Task[str | None]]] = {}

    async def acknowledge(self, chat_id: int, message_id: int) -> None:
        try:
            await self._react(chat_id, message_id)
        except BadRequest as error:
            if "reaction_invalid" not in error.message.lower():
                raise
            # The group has changed its list since we asked.
            self._choices.pop(chat_id, None)
            await self._react(chat_id, message_id)

    async def _react(self, chat_id: int, message_id: int) -> None:
        if emoji := await self._choice(chat_id):
            await self._bot.set_message_reaction(chat_id, message_id, emoji)

    async def _choice(self, chat_id: int) -> str | None:
        now = self._clock()
        if chat_id not in self._choices or self._choices[chat_id][0] <= now:
            self._choices = {chat: known for chat, known in self._choices.items() if known[0] > now}
            # Kept as a task, so that guesses arriving together share one question.
            question = asyncio.create_task(self._ask(chat_id))
            self._choices[chat_id] = (now + scaled(REMEMBERED_S), question)
        try:
            return await self._choices[chat_id][1]
        except Exception:
            self._choices.pop(chat_id, None)
            return PREFERRED[0]

    async def _ask(self, chat_id: int) -> str | None:
        # Raw, because the library makes "all are allowed" and "none is" the same empty tuple.
        chat = await api.raw(self._bot, "getChat", chat_id=chat_id)
        if chat.get("available_reactions") is None:
            return PREFERRED[0]
        allowed = {reaction.get("emoji") for reaction in chat["available_reactions"]}
        return next((emoji for emoji in PREFERRED if emoji in allowed), None)
