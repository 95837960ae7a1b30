"""Everything the bot says is a row, committed together with the change that it reports."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from django.utils.html import conditional_escape

from bot import bells, prepared, sql
from bot import text as markup
from bot.jobs import Job, dotted_path
from bot.keyboards import Keyboard
from bot.models import Group, Lane, Outgoing, Player

# Telegram refuses a later answer to a button, and a later reaction only confuses.
ANSWER_LIFE = timedelta(seconds=30)
REACTION_LIFE = timedelta(minutes=3)
FAREWELL_LIFE = timedelta(minutes=10)
ANSWER_LENGTH = 200
HTML = {"parse_mode": "HTML"}
NO_PREVIEW = {"link_preview_options": {"is_disabled": True}}


@dataclass(frozen=True)
class Address:
    chat_id: int
    topic: int | None = None
    reply_to: int | None = None
    lane: Lane = Lane.MESSAGE
    silent: bool = False

    def silently(self) -> "Address":
        return replace(self, silent=True)

    def answering(self, row: Outgoing | None) -> "Address":
        """As a reply to an earlier row's message, if that reached this very chat."""
        here = row and row.chat_id == self.chat_id
        return replace(self, reply_to=row.message_id) if row and here else self


@dataclass(frozen=True)
class Then:
    """A function to call in the transaction that records how a row ended.

    It gets `argument`, and the keywords `result` (None unless the row succeeded) and `now`.
    """

    function: Job
    argument: int


@dataclass(frozen=True)
class Drawing:
    """A JPEG that the courier gets from `function(**arguments)` as it sends it."""

    function: Job
    arguments: dict[str, Any]


def private(player: Player, *, reply_to: int | None = None, lane: Lane = Lane.MESSAGE) -> Address:
    return Address(player.telegram_id, reply_to=reply_to, lane=lane)


def notice_board(group: Group, *, lane: Lane = Lane.MESSAGE) -> Address:
    """Where a group hears what answers no message and belongs to no game."""
    return Address(group.chat_id, group.notice_topic, lane=lane)


def send(
    to: Address,
    text: str,
    *,
    buttons: Keyboard = (),
    protected: bool = False,
    expires_at: datetime | None = None,
    then: Then | None = None,
    drawing: Drawing | None = None,
) -> Outgoing:
    """Queue a text.

    Too long a text goes in several messages. The last has the buttons, and is returned.

    With a `drawing` the text is its caption; if it is too long for one, it goes alone.
    """
    *first_parts, last_part = markup.split(text)
    params: dict[str, Any] = HTML | NO_PREVIEW | ({"protect_content": True} if protected else {})
    if drawing and markup.fits_a_caption(text):
        params["drawing"] = [dotted_path(drawing.function), drawing.arguments]
    for part in first_parts:
        _post(to, "send_message", {"text": part, **params}, expires_at=expires_at)
    params = {"text": last_part, **params, **_keyboard(buttons)}
    return _post(to, "send_message", params, expires_at=expires_at, **_callback(then))


def tell(player: Player, text: str, *, lane: Lane = Lane.MESSAGE, **options: Any) -> None:
    """A private message, if the player can get one. What a game waits on takes `Lane.ROUND`."""
    if player.reachable:
        send(private(player, lane=lane), text, **options)


def send_photo(
    to: Address, *, stored_as: str, caption: str, then: Then | None = None, buttons: Keyboard = ()
) -> Outgoing:
    """Queue a photo. `stored_as` names a file in the default storage."""
    params = {"photo": stored_as, "caption": conditional_escape(caption), **HTML}
    return _post(to, "send_photo", params | _keyboard(buttons), **_callback(then))


def send_document(
    to: Address, *, stored_as: str, filename: str, caption: str, then: Then, expires_at: datetime
) -> Outgoing:
    """Queue the default storage's file `stored_as`, which the reader gets as `filename`."""
    params = {"document": stored_as, "filename": filename, "caption": conditional_escape(caption)}
    return _post(to, "send_document", params | HTML, expires_at=expires_at, **_callback(then))


def send_pin(to: Address, *, lat: float, lon: float, title: str, subtitle: str) -> Outgoing:
    params = {"latitude": lat, "longitude": lon, "title": title, "address": subtitle}
    return _post(to, "send_venue", params)


def edit(original: Outgoing, text: str, *, buttons: Keyboard = ()) -> None:
    """Rewrite an earlier row's message, sent yet or not. If it is gone, it is posted again."""
    sql.drop_edits_of(original.pk)
    _edit(original.chat_id, text, buttons, original=original)


def edit_message(chat_id: int, message_id: int, text: str, *, buttons: Keyboard = ()) -> None:
    sql.drop_edits_to(chat_id, message_id)
    _edit(chat_id, text, buttons, message_id=message_id)


def edit_caption(chat_id: int, message_id: int, text: str, *, buttons: Keyboard = ()) -> None:
    """Rewrite a picture's caption. Too long a text loses its formatting and its end."""
    if not markup.fits_a_caption(text):
        text = markup.shorten(markup.plain(text), markup.CAPTION_LENGTH)
    sql.drop_edits_to(chat_id, message_id)
    params = {"caption": conditional_escape(text), **HTML, **_keyboard(buttons)}
    method = "edit_message_caption"
    _queue(chat_id=chat_id, lane=Lane.EDIT, method=method, params=params, message_id=message_id)


def bid_farewell(chat_id: int, message_id: int, text: str, *, now: datetime) -> None:
    """Rewrite a message to an erased player, and then keep no row that bears their id."""
    then = _callback(Then(forget_chat, chat_id))
    _edit(chat_id, text, (), message_id=message_id, expires_at=now + FAREWELL_LIFE, **then)


def forget_chat(chat_id: int, **_outcome: object) -> None:
    """Delete a private chat's rows, sent or not, unless a player has that chat (again)."""
    if not Player.objects.filter(telegram_id=chat_id).exists():
        Outgoing.objects.filter(chat_id=chat_id).delete()


def react(chat_id: int, message_id: int, *, now: datetime, then: Then | None = None) -> None:
    """Acknowledge a message. The courier picks an emoji that the chat allows."""
    _queue(
        chat_id=chat_id,
        lane=Lane.REACTION,
        method="set_message_reaction",
        message_id=message_id,
        expires_at=now + REACTION_LIFE,
        **_callback(then),
    )


def delete(chat_id: int, message_id: int) -> None:
    _queue(chat_id=chat_id, lane=Lane.DELETION, method="delete_message", message_id=message_id)


def answer(query_id: str, *, user_id: int, text: str, url: str, alert: bool, now: datetime) -> None:
    params = {
        "callback_query_id": query_id,
        "text": markup.shorten(markup.plain(text), ANSWER_LENGTH),
        "url": url,
        "show_alert": alert,
    }
    _queue(
        chat_id=user_id,
        lane=Lane.ANSWER,
        method="answer_callback_query",
        params={name: value for name, value in params.items() if value},
        expires_at=now + ANSWER_LIFE,
    )


def errand(chat_id: int, fetch: Job, *, then: Then, **arguments: str) -> None:
    """Have the courier await `fetch(**arguments)`, so that no chat waits on the network."""
    _queue(
        chat_id=chat_id,
        lane=Lane.ERRAND,
        method=dotted_path(fetch),
        params=arguments,
        **_callback(then),
    )


def cancel(row_id: int) -> None:
    """Drop a waiting row. If the courier has it in hand, it still goes and its callback runs."""
    sql.drop_row(row_id)


def _post(to: Address, method: str, params: dict[str, Any], **fields: Any) -> Outgoing:
    if to.topic:
        params["message_thread_id"] = to.topic
    # A reply in a group is for someone who is looking at the chat, so it need wake nobody.
    if to.silent or (to.reply_to and to.chat_id < 0):
        params["disable_notification"] = True
    if to.reply_to:
        params["reply_parameters"] = {
            "message_id": to.reply_to,
            "allow_sending_without_reply": True,
        }
    return _queue(chat_id=to.chat_id, lane=to.lane, method=method, params=params, **fields)


def _edit(chat_id: int, text: str, buttons: Keyboard, **fields: Any) -> None:
    params = {"text": conditional_escape(text), **HTML, **NO_PREVIEW, **_keyboard(buttons)}
    _queue(chat_id=chat_id, lane=Lane.EDIT, method="edit_message_text", params=params, **fields)


def _queue(**fields: Any) -> Outgoing:
    row = prepared.insert(Outgoing(**fields))
    bells.OUTBOX.ring_on_commit()
    return row


def _keyboard(buttons: Keyboard) -> dict[str, Any]:
    return {"reply_markup": {"inline_keyboard": [list(row) for row in buttons]}} if buttons else {}


def _callback(then: Then | None) -> dict[str, Any]:
    return (
        {"callback": dotted_path(then.function), "callback_argument": then.argument} if then else {}
    )
