"""Changing and deleting messages."""

from playground.botapi import events, wire
from playground.botapi.errors import BadRequestError
from playground.botapi.methods.access import OnMessage, existing_message, writable_chat
from playground.botapi.methods.formatting import MAX_CAPTION, MAX_TEXT, MessageEntity, formatted
from playground.botapi.methods.keyboards import ReplyMarkup, inline_keyboard
from playground.botapi.methods.registry import method
from playground.botapi.state import Entity, Json, MessageRecord
from playground.botapi.world import World

DELETABLE_SECONDS = 48 * 3600
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly "
    "the same as a current content and reply markup of the message"
)


class Edit(OnMessage, kw_only=True):
    reply_markup: ReplyMarkup | None = None  # left out, the buttons go


class EditText(Edit, kw_only=True):
    text: str
    parse_mode: str = ""
    entities: list[MessageEntity] = []
    link_preview_options: Json | None = None


class EditCaption(Edit, kw_only=True):
    caption: str = ""
    parse_mode: str = ""
    caption_entities: list[MessageEntity] = []


@method("editMessageText")
def edit_text(world: World, params: EditText) -> Json:
    message = _own_message(world, params)
    if message.kind != "text":
        raise BadRequestError("there is no text in the message to edit")
    text, entities = formatted(
        world.state,
        params.text,
        params.parse_mode,
        params.entities,
        limit=MAX_TEXT,
        too_long="MESSAGE_TOO_LONG",
    )
    if not text:
        raise BadRequestError("message text is empty")
    _edit(world, params, message, text, entities)
    message.link_preview = params.link_preview_options
    return wire.message(world.state, message)


@method("editMessageCaption")
def edit_caption(world: World, params: EditCaption) -> Json:
    message = _own_message(world, params)
    if message.file_id is None:
        raise BadRequestError("there is no caption in the message to edit")
    text, entities = formatted(
        world.state,
        params.caption,
        params.parse_mode,
        params.caption_entities,
        limit=MAX_CAPTION,
        too_long="MEDIA_CAPTION_TOO_LONG",
    )
    _edit(world, params, message, text, entities)
    return wire.message(world.state, message)


@method("editMessageReplyMarkup")
def edit_reply_markup(world: World, params: Edit) -> Json:
    message = _own_message(world, params)
    _edit(world, params, message, message.text, message.entities)
    return wire.message(world.state, message)


@method("deleteMessage")
def delete_message(world: World, params: OnMessage) -> bool:
    bot_id = world.state.bot_id
    chat = writable_chat(world.state, params.chat_id)
    message = existing_message(chat, params.message_id, "delete")
    bot = chat.membership(bot_id)
    has_right = bot.is_admin if chat.type == "group" else bot.can_delete
    allowed = has_right or chat.type == "private" or message.sender_id == bot_id
    too_old = world.clock() - message.date >= DELETABLE_SECONDS
    if not allowed or too_old or message.id in chat.topics:
        raise BadRequestError("message can't be deleted")
    message.deleted = True
    return True


def _own_message(world: World, params: Edit) -> MessageRecord:
    chat = writable_chat(world.state, params.chat_id)
    message = existing_message(chat, params.message_id, "edit")
    if message.sender_id != world.state.bot_id or message.kind == "service":
        raise BadRequestError("message can't be edited")
    return message


def _edit(
    world: World, params: Edit, message: MessageRecord, text: str, entities: list[Entity]
) -> None:
    chat = world.state.chats[message.chat_id]
    keyboard = inline_keyboard(chat, params.reply_markup)
    if (text, entities, keyboard) == (message.text, message.entities, message.keyboard):
        raise BadRequestError(NOT_MODIFIED)
    world.rates.admit("edit", chat, world.clock())
    message.text, message.entities, message.keyboard = text, entities, keyboard
    events.mark_edited(world, message)
