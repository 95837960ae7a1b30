from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from bot.keyboards import Button, Keyboard, button, grid
from bot.models import Group, Player
from bot.text import fill, lines, paragraphs
from games.namesakes import NameOf
from rankings.messages import daily, figures
from rankings.models import Modes
from rankings.rules import boards
from rankings.rules.boards import Board
from rankings.rules.daily import DailyBoard
from rankings.selectors.standings import Ranking

ICONS = {
    Board.POINTS: "🏆",
    Board.MONTH: "📅",
    Board.WINS: "👑",
    Board.PRECISION: "🎯",
    Board.EFFECTIVENESS: "⚡",
    Board.MOLES: "🕶",
    Board.SOURCES: "📷",
}


def board_name(board: Board) -> str:
    return {
        Board.POINTS: pgettext("ranking", "Points"),
        Board.MONTH: pgettext("ranking", "This month"),
        Board.WINS: pgettext("ranking", "Wins"),
        Board.PRECISION: pgettext("ranking", "Precision"),
        Board.EFFECTIVENESS: pgettext("ranking", "Effectiveness"),
        Board.MOLES: pgettext("ranking", "Moles"),
        Board.SOURCES: pgettext("ranking", "Sources"),
    }[board]


def modes_name(modes: Modes) -> str:
    return {
        Modes.BOTH: pgettext("modes", "Both modes"),
        Modes.CLASSIC: pgettext("modes", "Classic"),
        Modes.TOPOS: pgettext("modes", "Topos mode"),
    }[modes]


def table(
    group: Group, ranking: Ranking, asker: Player | None, name_of: NameOf = str
) -> tuple[str, Keyboard]:
    board = ranking.board
    heading = fill(
        "{icon} <b>{board}</b> · {modes}",
        icon=ICONS[board],
        board=board_name(board),
        modes=modes_name(ranking.modes),
    )
    top = [figures.row(board, each, name_of) for each in ranking.standings[: boards.SHOWN]]
    lower = [each for each in ranking.standings[boards.SHOWN :] if each.totals.player == asker]
    text = paragraphs(
        lines(heading, fill("<i>{measure}</i>", measure=_measure(ranking))),
        lines(*top, *(lines("…", figures.row(board, each, name_of)) for each in lower))
        or _empty(ranking),
    )
    return text, buttons(group, board, ranking.modes)


def _measure(ranking: Ranking) -> str:
    if ranking.board is Board.MONTH:
        return _("Points in {month}").format(month=figures.month_name(ranking.month))
    return {
        Board.POINTS: _("Points of all time"),
        Board.WINS: _("Games won"),
        Board.PRECISION: _("Median distance, from {rounds}").format(
            rounds=figures.rounds(boards.PRECISION_ROUNDS)
        ),
        Board.EFFECTIVENESS: _("Mean guesses to hit, from {hits}").format(
            hits=figures.hits(boards.EFFECTIVENESS_HITS)
        ),
        Board.MOLES: _("Misdirection points"),
        Board.SOURCES: _("Pay for photos played"),
    }[ranking.board]


def _empty(ranking: Ranking) -> str:
    if ranking.board is Board.MOLES and ranking.modes is Modes.CLASSIC:
        return _("There are no moles in classic mode.")
    return _("Nobody is in this ranking yet. It could be you: /jugar")


def buttons(group: Group, shown: Board | DailyBoard, shown_modes: Modes = Modes.BOTH) -> Keyboard:
    """The buttons under a ranking. They are the same for all, so that none moves under a finger."""

    def choice(label: str, board: Board, modes: Modes) -> Button:
        chosen = board is shown and modes is shown_modes
        return button(f"• {label} •" if chosen else label, "ranking", group.pk, board, modes)

    of_games = shown if isinstance(shown, Board) else Board.POINTS
    switches = [choice(board_name(board), board, shown_modes) for board in Board]
    return [
        *grid(switches[:3], columns=3),
        *grid(switches[3:], columns=2),
        [choice(modes_name(modes), of_games, modes) for modes in Modes],
        daily.buttons(group, shown if isinstance(shown, DailyBoard) else None),
    ]
