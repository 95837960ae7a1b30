"""Reading a chat. Messages are live: they show later edits, reactions and deletions."""

from typing import TYPE_CHECKING, Any

from playground.botapi.actors.base import Actor
from playground.botapi.actors.transcript import describe
from playground.botapi.state import Button, ChatRecord, MessageRecord

if TYPE_CHECKING:
    from playground.botapi.actors.users import User


class Message(Actor[MessageRecord]):
    """Has every field of its MessageRecord, and the things that those refer to."""

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "record"), name)

    def __repr__(self) -> str:
        return f"<{describe(self.world.state, self.record)}>"

    @property
    def sender(self) -> "User":
        from playground.botapi.actors.users import User  # which imports this module

        return User.of(self.world, self.world.state.users[self.record.sender_id])

    @property
    def reply_to(self) -> "Message | None":
        if self.record.reply_to_id is None:
            return None
        chat = self.world.state.chats[self.record.chat_id]
        return Message.of(self.world, chat.messages[self.record.reply_to_id - 1])

    @property
    def data(self) -> bytes | None:
        return self.world.state.files[self.record.file_id].data if self.record.file_id else None

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.record.keyboard for button in row]


class Chat(Actor[ChatRecord]):
    def __repr__(self) -> str:
        return f"<{self.record.type} chat {self.id}>"

    @property
    def id(self) -> int:
        return self.record.id

    @property
    def messages(self) -> list[Message]:
        """Its messages in order, with the deleted ones and those from before an upgrade."""
        with self.world.lock:
            before = self.record.migrated_from
            earlier = self.world.state.chats[before].messages if before else []
            return [Message.of(self.world, record) for record in earlier + self.record.messages]

    @property
    def bot_messages(self) -> list[Message]:
        bot_id = self.world.state.bot_id
        return [m for m in self.messages if m.sender_id == bot_id and m.kind != "service"]

    @property
    def last(self) -> Message | None:
        """The bot's latest message."""
        return next(reversed(self.bot_messages), None)

    def transcript(self) -> str:
        with self.world.lock:
            return "\n".join(describe(self.world.state, m.record) for m in self.messages)
