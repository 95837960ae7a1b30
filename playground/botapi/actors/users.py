"""What a person does. Whatever Telegram's apps would not let them do raises ValueError."""

from typing import TypedDict, Unpack

from playground.botapi import events, files, links, updates
from playground.botapi.actors.base import Actor
from playground.botapi.actors.chats import Chat, Message
from playground.botapi.entities import as_shown
from playground.botapi.state import FileRecord, Kind, Membership, MessageRecord, Press, UserRecord

LIVE_PERIOD = 900


class How(TypedDict, total=False):
    thread: int | None
    reply_to: Message | None
    forwarded: bool
    anonymous: bool
    date: float | None


class User(Actor[UserRecord]):
    def __repr__(self) -> str:
        return f"<{self.first_name} {self.id}>"

    @property
    def id(self) -> int:
        return self.record.id

    @property
    def first_name(self) -> str:
        return self.record.first_name

    @property
    def private(self) -> Chat:
        return Chat.of(self.world, self.world.state.chats[self.id])

    def say(self, chat: Chat, text: str, **how: Unpack[How]) -> Message:
        text, entities = as_shown(text, [])
        if not text:
            raise ValueError("A message needs some text")
        return self._send(chat, MessageRecord("text", text=text, entities=entities), **how)

    def pin(
        self, chat: Chat, lat: float, lon: float, live: bool = False, **how: Unpack[How]
    ) -> Message:
        period = LIVE_PERIOD if live else None
        pin = MessageRecord("location", lat=lat, lon=lon, live_period=period)
        return self._send(chat, pin, **how)

    def venue(
        self, chat: Chat, lat: float, lon: float, title: str, address: str = "", **how: Unpack[How]
    ) -> Message:
        text = f"{title}\n{address}"
        venue = MessageRecord("venue", text=text, lat=lat, lon=lon, venue=(title, address))
        return self._send(chat, venue, **how)

    def send_file(
        self,
        chat: Chat,
        data: bytes,
        name: str | None = "IMG.jpg",
        mime: str | None = "image/jpeg",
        size: int | None = None,
        album: str | int | None = None,
        **how: Unpack[How],
    ) -> Message:
        file = files.new_document(data, name, mime, size)
        return self._send(chat, self._attach("document", file, album), **how)

    def send_photo(
        self, chat: Chat, data: bytes, album: str | int | None = None, **how: Unpack[How]
    ) -> Message:
        file = files.new_photo(files.compress(data))
        return self._send(chat, self._attach("photo", file, album), **how)

    def forward(self, chat: Chat, message: Message) -> Message:
        """Forward a message: a copy of its content, without its buttons."""
        record = message.record
        if record.protected or record.deleted or record.kind == "service":
            raise ValueError(f"{message} cannot be forwarded")
        copy = MessageRecord(
            record.kind,
            text=record.text,
            entities=list(record.entities),
            lat=record.lat,
            lon=record.lon,
            venue=record.venue,
            file_id=record.file_id,
        )
        return self._send(chat, copy, forwarded=True)

    def edit(
        self,
        message: Message,
        text: str | None = None,
        lat: float | None = None,
        lon: float | None = None,
    ) -> None:
        record = message.record
        if record.sender_id != self.id or record.deleted or record.forwarded:
            raise ValueError(f"{self.first_name} cannot edit {message}")
        with self.world.changing() as state:
            if text is not None:
                record.text, record.entities = as_shown(text, [])
            record.lat = record.lat if lat is None else lat
            record.lon = record.lon if lon is None else lon
            events.mark_edited(self.world, record)
            updates.tell_of_message(state, record, "edited_message")

    def start(self, payload: str = "") -> Message:
        """Press Start, or Restart if the bot is blocked."""
        self.unblock()
        return self.say(self.private, f"/start {payload}")

    def open_link(self, url: str) -> Message:
        payload = links.start_payload(self.world.state, url)
        if payload is None:
            raise ValueError(f"Not a link that starts this bot: {url}")
        return self.start(payload)

    def block(self) -> None:
        self._set_bot_status(Membership("kicked"))

    def unblock(self) -> None:
        if self.private.record.membership(self.world.state.bot_id).status == "kicked":
            self._set_bot_status(Membership("member"))

    def rename(self, first_name: str) -> None:
        with self.world.changing():
            self.record.first_name = first_name

    def press(self, message: Message, label: str) -> Press:
        """Press the first button whose text contains the label."""
        button = next((button for button in message.buttons if label in button.text), None)
        if button is None:
            raise ValueError(f"No button {label!r} on {message}")
        if button.data is None:  # the app opens a link by itself, and the bot hears nothing
            return Press(str(updates.unique_id()), self.id, answered=True, url=button.url)
        return self.press_data(message, button.data)

    def press_data(self, message: Message, data: str) -> Press:
        with self.world.changing() as state:
            press = Press(str(updates.unique_id()), self.id)
            state.presses[press.id] = press
            updates.tell_of_press(state, press, message.record, data)
            return press

    def _set_bot_status(self, status: Membership) -> None:
        with self.world.changing() as state:
            events.set_membership(self.world, self.private.record, state.bot_id, status, by=self.id)

    def _attach(self, kind: Kind, file: FileRecord, album: str | int | None) -> MessageRecord:
        with self.world.lock:
            self.world.state.files[file.id] = file
        return MessageRecord(kind, file_id=file.id, album=None if album is None else str(album))

    def _send(
        self,
        chat: Chat,
        message: MessageRecord,
        *,
        thread: int | None = None,
        reply_to: Message | None = None,
        forwarded: bool = False,
        anonymous: bool = False,
        date: float | None = None,
    ) -> Message:
        with self.world.changing() as state:
            where = chat.record
            events.require_member(self.world, where, self.id)
            if anonymous and not where.membership(self.id).is_admin:
                raise ValueError("Only an administrator can write anonymously")
            if thread is not None and thread not in where.topics:
                raise ValueError(f"No topic {thread} in {chat}")
            if reply_to and reply_to.chat_id != where.id:
                raise ValueError(f"{reply_to} is not in {chat}")
            if where.type == "private":
                if where.membership(state.bot_id).status == "kicked":
                    raise ValueError(f"{self.first_name} has blocked the bot")
                where.members[state.bot_id] = Membership("member")
            message.thread, message.reply_to_id = thread, reply_to.id if reply_to else None
            message.forwarded, message.anonymous = forwarded, anonymous
            events.post(self.world, where, self.id, message, date=date)
            updates.tell_of_message(state, message)
            return Message.of(self.world, message)
