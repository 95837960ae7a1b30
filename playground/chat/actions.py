"""What a person does at the page, done in the chat as the player they have chosen."""

from contextlib import suppress
from urllib.parse import urlsplit

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _

from games.rules import limits
from playground import botapi
from playground.botapi import files, links
from playground.botapi.errors import ApiError
from playground.botapi.state import Json
from playground.chat.forms import BadInputError
from playground.demo import Demo

ANSWER_PATIENCE_S = 10


def person(demo: Demo, user_id: int) -> botapi.User:
    for each in demo.people:
        if each.id == user_id:
            return each
    raise BadInputError(_("That player is not in the group. Reload the page."))


def message_in(chat: botapi.Chat, message_id: int) -> botapi.Message:
    if record := chat.record.find(message_id):
        return botapi.Message.of(chat.world, record)
    raise BadInputError(_("That message is gone."))


def edit(player: botapi.User, message: botapi.Message, text: str) -> None:
    if message.sender_id != player.id or message.kind != "text" or message.forwarded:
        raise BadInputError(_("You can only edit a text that you wrote."))
    if text != message.text:
        player.edit(message, text)


def forward(player: botapi.User, message: botapi.Message, to: botapi.Chat) -> None:
    try:
        player.forward(to, message)
    except ValueError:
        raise BadInputError(_("That message can't be forwarded.")) from None


def attach(
    player: botapi.User,
    chat: botapi.Chat,
    file: "UploadedFile[bytes]",
    *,
    compress: bool,
    album: str,
    reply_to: botapi.Message | None = None,
) -> None:
    from PIL import Image

    if compress:
        try:
            player.send_photo(chat, file.read(), album=album or None, reply_to=reply_to)
        except (OSError, ValueError, ApiError, Image.DecompressionBombError):
            raise BadInputError(_("That can't be sent as a photo. Send it as a file.")) from None
        return
    # No bot can download a larger file, so its bytes need not be kept.
    data = file.read() if (file.size or 0) <= files.MAX_DOWNLOAD_BYTES else b""
    details = file.name, file.content_type, file.size, album or None
    player.send_file(chat, data, *details, reply_to=reply_to)


def press(demo: Demo, player: botapi.User, chat: botapi.Chat, message_id: int, data: str) -> Json:
    """Press a button. Returns a notice to show, and whether the answer opened the private chat."""
    record = chat.record.find(message_id)
    message = botapi.Message.of(demo.world, record) if record else None
    if not message or data not in [button.data for button in message.buttons]:
        raise BadInputError(_("That button is gone."))
    pressed = player.press_data(message, data)
    with suppress(TimeoutError):
        demo.telegram.wait_for(lambda: pressed.answered, ANSWER_PATIENCE_S)
    if not pressed.answered:
        return {"notice": _("The bot hasn't answered yet.")}
    if pressed.url:
        player.open_link(pressed.url)
    return {"notice": pressed.text, "openedPrivate": bool(pressed.url)}


def launch(demo: Demo, player: botapi.User, message: botapi.Message) -> str:
    """The address of the message's Mini App, on whichever name this browser knows the server by."""
    for button in message.buttons:
        with suppress(ValueError):
            parts = urlsplit(demo.telegram.open_web_app(player, button))
            return parts._replace(scheme="", netloc="").geturl()
    raise BadInputError(_("That button is gone."))


def follow(demo: Demo, player: botapi.User, url: str) -> None:
    """Open a link to the bot's private chat. One with a payload also presses Start."""
    if links.start_payload(demo.telegram.state, url) is not None:
        player.open_link(url)
    elif url != f"https://t.me/{demo.telegram.username}":
        raise BadInputError(_("That link only works in the real Telegram."))


def add_player(demo: Demo, name: str, *, simulated: bool) -> botapi.User:
    if len(demo.players) >= limits.MAX_PLAYERS:
        raise BadInputError(
            _("A game holds {count} players at most.").format(count=limits.MAX_PLAYERS)
        )
    return demo.add_player(" ".join(name.split()), simulated=simulated)
