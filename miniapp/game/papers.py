"""A player's role, report and ballot, in the private chat's own words and from the same dossier."""

from collections.abc import Collection
from datetime import datetime

from bot.keyboards import Keyboard
from games.models import Game, Participant
from miniapp import rich
from miniapp.game.moves import CHOICES
from miniapp.protocol import Json
from roles import disclosure
from roles.handlers.topos import POLLS
from roles.messages import dossiers
from roles.models import Phase
from roles.topos import Topos


def seen_by(
    game: Game, viewers: Collection[Participant | None], now: datetime
) -> dict[Participant | None, Json | None]:
    has_papers = game.mode == Topos.key and not game.ended_at
    seats = [seat for seat in viewers if seat] if has_papers else []
    theirs = dict(zip(seats, disclosure.dossiers(game, seats), strict=True)) if seats else {}
    return {seat: _papers(game, theirs[seat]) if seat and seats else None for seat in viewers}


def _papers(game: Game, dossier: disclosure.Dossier) -> Json:
    poll = POLLS[Phase(game.phase)](dossier) if game.phase in POLLS else None
    return {
        "dossier": _card(*dossiers.whole(dossier)),
        "poll": _card(*poll) if poll else None,
    }


def _card(text: str, keyboard: Keyboard) -> Json:
    buttons = ((each["text"], each.get("callback_data", "")) for row in keyboard for each in row)
    return {
        "text": rich.lines_of(text),
        "choices": [
            {"label": label, "data": data}
            for label, data in buttons
            if data.partition(":")[0] in CHOICES
        ],
    }
