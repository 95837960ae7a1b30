"""How places, dates and each ranking's figure are written."""

from collections.abc import Iterable
from datetime import date

from babel.dates import format_date, format_skeleton
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from bot.text import distance, fill, listed, number
from games.messages.results import PODIUM
from games.messages.units import points
from games.namesakes import NameOf
from rankings.rules import months
from rankings.rules.boards import Board, Standing

HOLDERS_SHOWN = 3


def month_name(month: str) -> str:
    return format_skeleton("yMMMM", months.first_day(month), locale=get_language())


def day(when: date) -> str:
    return format_date(when, locale=get_language())


def holders(since: Iterable[tuple[str, date]]) -> str:
    """A record's holders, each with their name and date."""
    names = [f"{name} ({day(when)})" for name, when in since]
    if len(names) > HOLDERS_SHOWN:
        names[HOLDERS_SHOWN:] = [_("{count} more").format(count=len(names) - HOLDERS_SHOWN)]
    return listed(names)


def games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=number(count))


def wins(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count).format(count=number(count))


def rounds(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count).format(count=number(count))


def hits(count: int) -> str:
    return ngettext("{count} hit", "{count} hits", count).format(count=number(count))


def figure(board: Board, value: float) -> str:
    match board:
        case Board.WINS:
            return wins(int(value))
        case Board.PRECISION:
            return distance(value)
        case Board.EFFECTIVENESS:
            text = _("{mean} guess per hit") if value == 1 else _("{mean} guesses per hit")
            return text.format(mean=number(value, decimals=2))
        case _:
            return points(int(value))


def row(board: Board, standing: Standing, name_of: NameOf = str) -> str:
    has_medal = standing.value or board is Board.PRECISION
    return fill(
        "{place} <b>{name}</b> · {figure}",
        place=(has_medal and PODIUM.get(standing.place)) or f"{standing.place}.",
        name=name_of(standing.totals.player),
        figure=figure(board, standing.value),
    )
