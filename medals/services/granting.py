"""Keeping a group's medals in step with its finished games. Live or backfilled, it is one path."""

from collections.abc import Callable, Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import BigIntegerField, QuerySet, Subquery
from django.db.models.functions import Coalesce

from bot import locks
from bot.models import Group, Player
from bot.models.names import not_erased
from games import selectors as game_selectors
from games.models import Game, Phase
from medals import catalogue
from medals.models import Bookmark, Progress
from medals.rules.judging import judge
from medals.selectors import interludes, played
from medals.services import grants

# On SQLite a transaction holds up every game, so each is kept short.
GAMES_AT_A_TIME = 10


class GameRunningError(Exception):
    """The group is playing, and nothing about medals may change until its game is over."""


def finished_games(group: Group) -> QuerySet[Game]:
    # A group plays one game at a time, so this is also the order in which they ended.
    return game_selectors.counted_games().filter(group=group).order_by("pk")


def is_behind(group: Group) -> bool:
    judged = Bookmark.objects.filter(group=group).values("last_game")
    return (
        finished_games(group)
        .filter(pk__gt=Coalesce(Subquery(judged), 0, output_field=BigIntegerField()))
        .exists()
    )


def lock_between_games(group: Group) -> None:
    """Lock the group, or raise `GameRunningError` if it has a game that has started."""
    locks.lock_group(group.pk)
    if game_selectors.active_games().filter(group=group).exclude(phase=Phase.LOBBY).exists():
        raise GameRunningError


@transaction.atomic
def advance(group: Group, *, news_since: datetime | None = None) -> int:
    """Judge the next few games, and return how many. Only those since then will be announced."""
    lock_between_games(group)
    bookmark, _created = Bookmark.objects.get_or_create(group=group)
    if bookmark.edition != catalogue.EDITION:
        bookmark.edition, bookmark.last_game = catalogue.EDITION, None
        group.medal_progress.update(tallies={})
    games = list(finished_games(group).filter(pk__gt=bookmark.last_game_id or 0)[:GAMES_AT_A_TIME])
    if games:
        _judge(group, games, after=bookmark.last_game, news_since=news_since)
        bookmark.last_game = games[-1]
    bookmark.save()
    return len(games)


def backfill(group: Group, *, progress: Callable[[int], None] = lambda done: None) -> None:
    """Judge every game again, announcing nothing. If it is cut short, the next job finishes it."""
    Bookmark.objects.filter(group=group).update(edition="")
    done = 0
    while judged := advance(group):
        done += judged
        progress(done)


def _judge(
    group: Group, games: Sequence[Game], *, after: Game | None, news_since: datetime | None
) -> None:
    record, outside = played.Record(games), interludes.facts_by_game(games, after=after)
    facts = {game: outside[game.pk] + record.facts_of(game) for game in games}
    people = {fact.player for each in facts.values() for fact in each}
    # An erased player earns nothing more, and so is never first ahead of anyone.
    players = Player.objects.filter(not_erased(), pk__in=people).values_list("pk", flat=True)
    stored = dict(group.medal_progress.filter(player__in=people).values_list("player", "tallies"))
    tallies = {player: stored.get(player, {}) for player in players}

    for game in games:
        if earned := list(judge(facts[game], catalogue.MEDALS, tallies)):
            grants.write(game, earned, news_since=news_since)
    Progress.objects.bulk_create(
        (Progress(group=group, player_id=player, tallies=own) for player, own in tallies.items()),
        update_conflicts=True,
        unique_fields=["group", "player"],
        update_fields=["tallies"],
    )
