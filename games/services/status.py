"""Keeping a round's status message up to date. The game comes locked."""

from datetime import datetime

from bot import outbox
from bot.keyboards import Keyboard
from games import disclosure, modes, round_links
from games.messages import status as messages
from games.models import Round


def post(round_: Round, now: datetime) -> None:
    modes.of(round_.game).announce_guessing(round_, *_content(round_, now))


def refresh(round_: Round, now: datetime) -> None:
    """Rewrite the round's status message.

    Call it freely: a later edit replaces a waiting one, and the courier keeps to the limits.
    """
    if round_.status_message:
        text, buttons = _content(round_, now)
        outbox.edit(round_.status_message, text, buttons=buttons)


def _content(round_: Round, now: datetime) -> tuple[str, Keyboard]:
    progress = disclosure.progress_of(round_, now)
    headline = messages.headline(disclosure.view_of(round_), progress)
    text = modes.of(round_.game).status_text(headline, progress)
    links = round_links.rows(round_.game) if progress.is_open else []
    return text, [*messages.buttons(progress, round_.pk), *links]
