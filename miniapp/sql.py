"""The app's precompiled queries; see `bot.prepared`."""

from collections.abc import Collection
from typing import Any

from django.db.models import F, Func, IntegerField, OuterRef, QuerySet, Subquery, TextField
from django.db.models.functions import Cast

from bot import prepared
from bot.models import Membership
from games.models import Game, Guess
from miniapp.subjects import Marks
from roles.models import Ballot, Claim, Pick, Report


def _total(function: str, column: str, rows: QuerySet[Any]) -> Subquery:
    total = Func(column, function=function, output_field=IntegerField())
    return Subquery(rows.order_by().annotate(total=total).values("total"))


_GAME, _ROUND = OuterRef("pk"), OuterRef("current_round")
# What each section of a page depends on. Watching it costs nothing to whoever changes it.
WATCHED = {
    "board": (
        F("phase"),
        F("mode"),
        Cast("due_at", TextField()),
        F("current_round"),
        F("current_round__bulletins"),
        Cast("current_round__ready", TextField()),
        _total("SUM", "id", Guess.objects.filter(round=_ROUND)),
        _total("COUNT", "lat", Guess.objects.filter(round=_ROUND)),
        _total("SUM", "id", Membership.objects.filter(group=OuterRef("group"), present=True)),
    ),
    "papers": (
        F("phase"),
        F("current_round"),
        _total("COUNT", "id", Ballot.objects.filter(game=_GAME)),
        _total("COUNT", "id", Claim.objects.filter(round=_ROUND)),
        _total("SUM", "victim", Pick.objects.filter(game=_GAME)),
        _total("COUNT", "id", Report.objects.filter(round=_ROUND, checked=True)),
    ),
    "claims": (
        F("phase"),
        F("current_round"),
        _total("COUNT", "id", Claim.objects.filter(round=_ROUND, published=True)),
    ),
}


@prepared.Select
def watched(games: list[int]) -> QuerySet[Game, Any]:
    columns = [column for section in WATCHED.values() for column in section]
    return Game.objects.filter(pk__in=games).values_list("pk", *columns)


@prepared.Select
def game_on_show(game: int) -> QuerySet[Game]:
    return Game.objects.select_related("group", "current_round").filter(pk=game)


@prepared.Select
def members_among(group: int, people: list[int]) -> QuerySet[Membership, int]:
    present = Membership.objects.filter(group=group, present=True, player__telegram_id__in=people)
    return present.values_list("player__telegram_id", flat=True)


def marks_of_games(ids: Collection[int]) -> dict[int, Marks]:
    """For each game, what `WATCHED` holds now, by section."""
    return {row[0]: _by_section(row[1:]) for row in watched(list(ids))}


def _by_section(values: tuple[object, ...]) -> Marks:
    marks = {}
    for name, columns in WATCHED.items():
        marks[name], values = values[: len(columns)], values[len(columns) :]
    return marks
