"""Chats, their members and their files."""

from telegram.constants import ChatAction

from playground.botapi import events, files, wire
from playground.botapi.errors import BadRequestError
from playground.botapi.methods.access import InChat, existing_topic, readable_chat, writable_chat
from playground.botapi.methods.registry import method
from playground.botapi.params import Params
from playground.botapi.state import Json
from playground.botapi.world import World

_GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


class GetMember(InChat, kw_only=True):
    user_id: int


class SendAction(InChat, kw_only=True):
    action: str
    message_thread_id: int | None = None


class GetFile(Params, kw_only=True):
    file_id: str


@method("getChat")
def get_chat(world: World, params: InChat) -> Json:
    chat = readable_chat(world.state, params.chat_id)
    info = wire.chat(world.state, chat) | {
        "accent_color_id": abs(chat.id) % 7,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(_GIFT_TYPES, False),
    }
    if chat.allowed_reactions is not None:
        info["available_reactions"] = [
            {"type": "emoji", "emoji": emoji} for emoji in chat.allowed_reactions
        ]
    return info


@method("getChatMember")
def get_chat_member(world: World, params: GetMember) -> Json:
    chat = readable_chat(world.state, params.chat_id)
    person = world.state.users.get(params.user_id)
    if person is None:
        raise BadRequestError("user not found")
    return wire.member(person, chat.membership(person.id))


@method("getChatAdministrators")
def get_chat_administrators(world: World, params: InChat) -> list[Json]:
    chat = readable_chat(world.state, params.chat_id)
    if chat.type == "private":
        raise BadRequestError("there are no administrators in the private chat")
    return [
        wire.member(world.state.users[user_id], membership)
        for user_id, membership in chat.members.items()
        if membership.is_admin
    ]


@method("leaveChat")
def leave_chat(world: World, params: InChat) -> bool:
    chat = readable_chat(world.state, params.chat_id)
    if chat.type == "private":
        raise BadRequestError("chat member status can't be changed in private chats")
    events.leave(world, chat, world.state.bot_id, by=world.state.bot_id)
    return True


@method("sendChatAction")
def send_chat_action(world: World, params: SendAction) -> bool:
    existing_topic(writable_chat(world.state, params.chat_id), params.message_thread_id)
    if params.action not in list(ChatAction):
        raise BadRequestError("wrong parameter action in request")
    return True


@method("getFile")
def get_file(world: World, params: GetFile) -> Json:
    file = world.state.files.get(params.file_id)
    if file is None:
        raise BadRequestError("invalid file_id")
    if file.size > files.MAX_DOWNLOAD_BYTES:
        raise BadRequestError("file is too big")
    return wire.file(file) | {"file_path": file.path}
