"""What a handler is given, and how it says no."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from bot import outbox
from bot.keyboards import Keyboard
from bot.models import Group, Membership, Player
from bot.updates import Message


class Refusal(Exception):  # noqa: N818
    """Undoes what a command or button did, and tells the sender why."""

    def __init__(self, text: str, *, buttons: Keyboard = ()) -> None:
        super().__init__(text)
        self.text = text
        self.buttons = buttons


class StaleButton(Refusal):
    def __init__(self) -> None:
        super().__init__(_("Sorry, this button no longer works."))


@dataclass(frozen=True)
class Toast:
    """The answer to a button: a passing note, an alert to dismiss, or a link to open."""

    text: str = ""
    url: str = ""
    alert: bool = False


@dataclass(frozen=True)
class Context:
    now: datetime
    message: Message  # the one that was sent, or whose button was pressed
    edited: bool
    known_group: Group | None
    known_player: Player | None
    membership: Membership | None

    @property
    def group(self) -> Group:
        if not self.known_group:
            raise Refusal(_("That works in a group, not here."))
        return self.known_group

    @property
    def player(self) -> Player:
        if not self.known_player:
            raise Refusal(_("I can't tell who you are while you write anonymously."))
        return self.known_player

    @property
    def is_admin(self) -> bool:
        if self.membership:
            return self.membership.is_admin
        # An anonymous administrator writes as the group itself.
        sender = self.message.sender_chat
        return sender is not None and sender.id == self.message.chat.id

    @property
    def here(self) -> outbox.Address:
        """The address for an answer: the same chat and topic; in a group, as a reply."""
        reply_to = self.message.message_id if self.known_group else None
        return outbox.Address(self.message.chat.id, self.message.topic, reply_to)

    def reply(self, text: str, *, buttons: Keyboard = ()) -> None:
        outbox.send(self.here, text, buttons=buttons)

    def edit(self, text: str, *, buttons: Keyboard = ()) -> None:
        """Rewrite the message whose button was pressed: under a picture, its caption."""
        rewrite = outbox.edit_caption if self.message.photo else outbox.edit_message
        rewrite(self.message.chat.id, self.message.message_id, text, buttons=buttons)
