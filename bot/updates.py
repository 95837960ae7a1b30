"""The part of Telegram's updates that the bot reads. Decoding validates it."""

from typing import Annotated

import msgspec

Id = Annotated[int, msgspec.Meta(ge=-(2**62), le=2**62)]
UnixTime = Annotated[int, msgspec.Meta(ge=0, lt=2**37)]

ALLOWED_UPDATES = ("message", "edited_message", "callback_query", "my_chat_member", "chat_member")


class Struct(msgspec.Struct, frozen=True, kw_only=True):
    pass


class User(Struct, frozen=True):
    id: Id
    is_bot: bool = False
    first_name: str = ""
    last_name: str = ""


class Chat(Struct, frozen=True):
    id: Id
    type: str
    title: str = ""

    @property
    def is_private(self) -> bool:
        return self.type == "private"

    @property
    def is_group(self) -> bool:
        return self.type in {"group", "supergroup"}


class Location(Struct, frozen=True):
    latitude: Annotated[float, msgspec.Meta(ge=-90, le=90)]
    longitude: Annotated[float, msgspec.Meta(ge=-180, le=180)]
    live_period: int | None = None


class Venue(Struct, frozen=True):
    location: Location


class Document(Struct, frozen=True):
    file_id: Annotated[str, msgspec.Meta(max_length=255)]
    file_name: str = ""
    file_size: Annotated[int, msgspec.Meta(ge=0)] = 0


class PhotoSize(Struct, frozen=True):
    file_id: Annotated[str, msgspec.Meta(max_length=255)]
    width: int = 0


class InlineKeyboardButton(Struct, frozen=True):
    callback_data: str = ""


class InlineKeyboardMarkup(Struct, frozen=True):
    inline_keyboard: tuple[tuple[InlineKeyboardButton, ...], ...] = ()


class Quoted(Struct, frozen=True):
    message_id: Id


class Message(Struct, frozen=True):
    message_id: Id
    date: UnixTime
    chat: Chat
    sender: User | None = msgspec.field(default=None, name="from")
    sender_chat: Chat | None = None
    message_thread_id: Id | None = None
    is_topic_message: bool = False
    reply_to_message: Quoted | None = None
    forward_origin: Struct | None = None
    media_group_id: Annotated[str, msgspec.Meta(max_length=64)] = ""

    text: str = ""
    location: Location | None = None
    venue: Venue | None = None
    document: Document | None = None
    animation: Struct | None = None
    photo: tuple[PhotoSize, ...] = ()
    reply_markup: InlineKeyboardMarkup | None = None

    new_chat_members: tuple[User, ...] = ()
    left_chat_member: User | None = None
    new_chat_title: str = ""
    forum_topic_reopened: Struct | None = None
    group_chat_created: bool = False
    migrate_to_chat_id: Id | None = None
    migrate_from_chat_id: Id | None = None

    @property
    def topic(self) -> int | None:
        # Outside forums a reply has a thread id too, and sending to that one fails.
        return self.message_thread_id if self.is_topic_message else None

    @property
    def pin(self) -> Location | None:
        return self.venue.location if self.venue else self.location

    @property
    def file(self) -> Document | None:
        return None if self.animation else self.document

    @property
    def button_data(self) -> list[str]:
        """The callback data of its buttons, in reading order."""
        rows = self.reply_markup.inline_keyboard if self.reply_markup else ()
        return [button.callback_data for row in rows for button in row]


class CallbackQuery(Struct, frozen=True):
    id: str
    sender: User = msgspec.field(name="from")
    message: Message | None = None
    data: str = ""


class ChatMember(Struct, frozen=True):
    status: str
    user: User
    is_member: bool = False
    can_delete_messages: bool = False

    @property
    def is_admin(self) -> bool:
        return self.status in {"creator", "administrator"}

    @property
    def is_present(self) -> bool:
        return self.is_admin or self.status == "member" or self.is_member


class MemberChange(Struct, frozen=True):
    chat: Chat
    sender: User = msgspec.field(name="from")
    new_chat_member: ChatMember


class Update(Struct, frozen=True):
    update_id: Id
    message: Message | None = None
    edited_message: Message | None = None
    callback_query: CallbackQuery | None = None
    my_chat_member: MemberChange | None = None
    chat_member: MemberChange | None = None

    @property
    def about(self) -> Message | None:
        """The message that was sent or edited, or whose button was pressed."""
        if self.callback_query:
            return self.callback_query.message
        return self.message or self.edited_message

    @property
    def chat(self) -> Chat | None:
        subject = self.about or self.my_chat_member or self.chat_member
        return subject.chat if subject else None

    @property
    def person(self) -> User | None:
        """Who wrote or pressed. Anonymous administrators, channels and leavers are nobody."""
        if self.callback_query:
            return self.callback_query.sender
        message = self.about
        if not message or message.sender_chat or not message.sender or message.sender.is_bot:
            return None
        has_left = message.left_chat_member and message.left_chat_member.id == message.sender.id
        return None if has_left else message.sender


decode = msgspec.json.Decoder(Update).decode
