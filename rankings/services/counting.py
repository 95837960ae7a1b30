"""Keeping a group's totals and records in step with its finished games."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Q, QuerySet

from bot import locks
from bot.models import Group
from games.models import Game
from rankings.books import Books
from rankings.models import ALL_TIME, Counted, Month, Record, Totals
from rankings.selectors import played
from rankings.services import rivalries

GAMES_AT_A_TIME = 200


def uncounted(group: Group) -> QuerySet[Game]:
    unpaid = Q(counted__paid=False, settled_at__isnull=False)
    return played.finished_games(group).filter(Q(counted=None) | unpaid)


@transaction.atomic
def catch_up(group: Group) -> int:
    """Count whatever has not been, so that a count which failed is made good by the next."""
    locks.lock_group(group.pk)
    games = list(uncounted(group))
    for start in range(0, len(games), GAMES_AT_A_TIME):
        _count(group, games[start : start + GAMES_AT_A_TIME])
    return len(games)


@transaction.atomic
def rebuild(group: Group) -> int:
    """Count every game again, from nothing."""
    locks.lock_group(group.pk)
    group.totals.all().delete()
    group.records.all().delete()
    group.rivalries.all().delete()
    Counted.objects.filter(game__group=group).delete()
    return catch_up(group)


def lock(group: Group) -> None:
    """The released name for `bot.locks.lock_group`."""
    locks.lock_group(group.pk)


def _count(group: Group, games: Sequence[Game]) -> None:
    facts = played.facts_of(games)
    months = {game.month for game in facts}
    people = {player_id for game in facts for player_id in game.people}
    old_totals = group.totals.filter(player__in=people, month__in=[ALL_TIME, *months])
    counted = Counted.objects.filter(game__in=games)
    awaiting_pay = set(counted.values_list("game", flat=True))

    books = Books(group.pk, old_totals, group.records.all())
    for game in facts:
        if game.game_id not in awaiting_pay:
            books.add_game(game)
        if game.settled:
            books.add_pay(game)
    totals, records = books.close()
    rivalries.add_games(group, (game for game in facts if game.game_id not in awaiting_pay))

    # Replacing the rows takes two statements, where updating them would take one each.
    for stale in (old_totals, group.records.all(), counted):
        stale.delete()
    Totals.objects.bulk_create(totals)
    Record.objects.bulk_create(records)
    Counted.objects.bulk_create(Counted(game_id=game.game_id, paid=game.settled) for game in facts)
    Month.objects.bulk_create(
        (Month(group=group, month=month) for month in sorted(months)), ignore_conflicts=True
    )
