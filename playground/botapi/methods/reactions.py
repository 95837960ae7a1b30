"""The bot's reaction to a message."""

import msgspec
from telegram.constants import ReactionEmoji

from playground.botapi.errors import BadRequestError
from playground.botapi.methods.access import OnMessage, existing_message, writable_chat
from playground.botapi.methods.registry import method
from playground.botapi.world import World

# Telegram lists each without the variation selector, and refuses it with one.
REACTIONS = frozenset(emoji.value.replace("\ufe0f", "") for emoji in ReactionEmoji)


class ReactionType(msgspec.Struct):
    type: str
    emoji: str = ""


class SetReaction(OnMessage, kw_only=True):
    reaction: list[ReactionType] = []
    is_big: bool = False


@method("setMessageReaction")
def set_reaction(world: World, params: SetReaction) -> bool:
    chat = writable_chat(world.state, params.chat_id)
    message = existing_message(chat, params.message_id, "react")
    if len(params.reaction) > 1:
        raise BadRequestError("REACTIONS_TOO_MANY")
    allowed = REACTIONS
    if chat.allowed_reactions is not None:
        allowed = allowed.intersection(chat.allowed_reactions)
    if any(one.type != "emoji" or one.emoji not in allowed for one in params.reaction):
        raise BadRequestError("REACTION_INVALID")
    if message.album:
        message = next(m for m in chat.messages if m.album == message.album and not m.deleted)
    message.reaction = params.reaction[0].emoji if params.reaction else None
    message.reacted_at = world.clock() if params.reaction else None
    return True
