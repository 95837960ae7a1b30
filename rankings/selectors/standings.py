"""Rankings, profiles and records, read from the totals. None of these scans history."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from bot.models import Group, Player
from rankings.models import ALL_TIME, Modes, Record, Totals
from rankings.rules import boards, months
from rankings.rules.boards import Board, Standing
from rankings.selectors import daily
from rankings.selectors.daily import Career


@dataclass(frozen=True)
class Ranking:
    board: Board
    modes: Modes
    month: str
    standings: list[Standing]


@dataclass(frozen=True)
class Profile:
    player: Player
    totals: Totals  # unsaved zeros for someone who has none
    classic: Totals
    places: dict[Board, int]
    daily: Career | None = None


def totals(group: Group, modes: Modes, month: str = ALL_TIME) -> list[Totals]:
    """Each player's totals in a group.

    With both modes, a source's daily photos are added in. The rows are not for saving.
    """
    rows = {row.player_id: row for row in _rows(group).filter(modes=modes, month=month)}
    for source_id, photos, pay in daily.given(group, month) if modes == Modes.BOTH else ():
        row = rows.setdefault(source_id, Totals(group=group, player_id=source_id))
        row.photos_played += photos
        row.pay += pay
    return list(rows.values())


def ranking(group: Group, board: Board, modes: Modes, *, now: datetime) -> Ranking:
    month = months.month_at(now, group.time_zone) if board is Board.MONTH else ALL_TIME
    return Ranking(board, modes, month, boards.rank(board, totals(group, modes, month)))


def profile(group: Group, player: Player, *, now: datetime) -> Profile:
    ever = totals(group, Modes.BOTH)
    this_month = totals(group, Modes.BOTH, months.month_at(now, group.time_zone))
    places = {
        board: standing.place
        for board in Board
        for standing in boards.rank(board, this_month if board is Board.MONTH else ever)
        if standing.totals.player_id == player.pk
    }
    classic = _rows(group).filter(player=player, modes=Modes.CLASSIC, month=ALL_TIME).first()
    return Profile(
        player=player,
        totals=next((row for row in ever if row.player_id == player.pk), Totals()),
        classic=classic or Totals(),
        places=places,
        daily=daily.career(group, player),
    )


def records(group: Group) -> dict[str, list[Record]]:
    """The holders of each record that has been set, earliest first."""
    holders = defaultdict(list)
    for record in group.records.select_related("player", "round"):
        holders[record.kind].append(record)
    return {kind: holders[kind] for kind in Record.Kind if kind in holders}


def _rows(group: Group) -> QuerySet[Totals]:
    return Totals.objects.filter(group=group).select_related("player").defer("distances")
