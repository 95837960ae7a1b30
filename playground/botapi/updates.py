"""What the bot is told of, and what it is not."""

import itertools
import time

from playground.botapi import wire
from playground.botapi.state import (
    ChatRecord,
    Json,
    MessageRecord,
    PendingUpdate,
    Press,
    State,
)

_ONLY_WHEN_NAMED = {"chat_member"}

# Counting on from the real time in microseconds, a restarted server repeats no id that the bot
# has stored.
_ids = itertools.count(time.time_ns() // 1000)


def unique_id() -> int:
    return next(_ids)


def tell(state: State, kind: str, payload: Json, *, lane: str) -> None:
    named = state.allowed_updates
    if kind in named if named else kind not in _ONLY_WHEN_NAMED:
        state.updates.append(PendingUpdate(lane, {"update_id": unique_id(), kind: payload}))


def lane_of(chat: ChatRecord) -> str:
    # An upgraded group keeps its lane, so that the upgrade arrives in the order asked for.
    return f"chat {chat.migrated_from or chat.id}"


def tell_of_message(state: State, message: MessageRecord, kind: str = "message") -> None:
    chat = state.chats[message.chat_id]
    if _bot_sees(state, chat, message):
        tell(state, kind, wire.message(state, message), lane=lane_of(chat))


def tell_of_press(state: State, press: Press, message: MessageRecord, data: str) -> None:
    shown = wire.message(state, message)
    if message.deleted:
        shown = {"chat": shown["chat"], "message_id": message.id, "date": 0}
    query = {
        "id": press.id,
        "from": wire.user(state.users[press.user_id]),
        "message": shown,
        "chat_instance": str(message.chat_id),
        "data": data,
    }
    tell(state, "callback_query", query, lane=f"presses {press.user_id}")


def _bot_sees(state: State, chat: ChatRecord, message: MessageRecord) -> bool:
    bot = chat.membership(state.bot_id)
    if not bot.is_present:
        return False
    if chat.type == "private" or bot.is_admin or message.kind == "service":
        return True
    answered = chat.find(message.reply_to_id)
    if answered and answered.sender_id == state.bot_id:
        return True
    return _is_command_for(str(state.bot.username), message)


def _is_command_for(username: str, message: MessageRecord) -> bool:
    first = message.entities[0] if message.entities else None
    if first is None or first.type != "bot_command" or first.offset > 0:
        return False
    addressee = message.text[: first.length].partition("@")[2]
    return addressee.lower() in ("", username.lower())
