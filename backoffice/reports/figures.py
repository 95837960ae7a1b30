"""A report's numbers. Only finished games count, each in the time zone that it was played in."""

import statistics
import struct
from collections import Counter, defaultdict
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from typing import NamedTuple

from django.db.models import Count, Max, QuerySet, Sum, prefetch_related_objects

from backoffice import names
from backoffice.reports.scope import Scope
from backoffice.selectors import bank
from bot.models import Player
from bot.models.names import not_erased
from daily import selectors as dailies
from daily.models import DailyPhoto
from games.models import Game, Participant, Side
from games.selectors import counted_games
from medals.catalogue import MEDALS
from medals.models import MedalGrant, Progress
from medals.selectors.rarity import Rarity
from photobank.models import Photo
from rankings.books import Books
from rankings.models import ALL_TIME, Modes, Totals
from rankings.rules import months
from rankings.selectors import played
from rankings.selectors.played import TOPOS_MODE

LONGEST_BY_DAY = timedelta(days=62)
SUMMED = ("games", "wins", "points", "rounds", "hits", "hit_guesses", "misdirection", "pay")


class Ended(NamedTuple):
    day: date
    winning_side: str


class Period(NamedTuple):
    first_day: date
    games: int
    players: int


class DailyLine(NamedTuple):
    player: str
    group_id: int
    points: int
    photos: int
    longest_streak: int
    pay: int


class Figures:
    """The numbers of one report. Each is read when first needed, and once."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    @cached_property
    def games(self) -> dict[int, Ended]:
        fields = ("pk", "ended_at", "played_with__time_zone", "winning_side")
        return {
            pk: Ended(months.day_at(ended_at, zone), side)
            for pk, ended_at, zone, side in self._near_the_period().values_list(*fields)
            if self.scope.since <= months.day_at(ended_at, zone) <= self.scope.until
        }

    @cached_property
    def seats(self) -> list[tuple[int, int]]:
        """Who played in the report's games, as (game, player) ids."""
        seats = Participant.objects.filter(game__in=self._near_the_period()).order_by()
        return [seat for seat in seats.values_list("game", "player") if seat[0] in self.games]

    @cached_property
    def is_by_day(self) -> bool:
        days = [game.day for game in self.games.values()]
        return not days or max(days) - min(days) <= LONGEST_BY_DAY

    @cached_property
    def activity(self) -> list[Period]:
        """Games and players by day or month, from the first game to the last. Gaps count."""
        start = {
            pk: game.day if self.is_by_day else game.day.replace(day=1)
            for pk, game in self.games.items()
        }
        if not start:
            return []
        games, players = Counter(start.values()), defaultdict(set)
        for game_id, player_id in self.seats:
            players[start[game_id]].add(player_id)
        first, last = min(games), max(games)
        days = (first + timedelta(days=n) for n in range((last - first).days + 1))
        periods = (day for day in days if self.is_by_day or day.day == 1)
        return [Period(day, games[day], len(players[day])) for day in periods]

    @cached_property
    def totals(self) -> list[Totals]:
        """Each player's totals in each group, as unsaved rows. Whole months come ready counted."""
        stored = Totals.objects.filter(
            group__in=self.scope.groups,
            modes=self.scope.modes,
            month__range=self.scope.whole_months,
        )
        by_person = defaultdict(list)
        for row in [*stored.select_related("player", "group"), *self._totals_of_loose_days()]:
            by_person[row.group_id, row.player_id].append(row)
        return [_added_up(own) for own in by_person.values()]

    @cached_property
    def group_titles(self) -> dict[int, str]:
        return names.group_titles()

    @cached_property
    def player_names(self) -> dict[int, str]:
        """Players' names by id, with namesakes told apart. The erased all stay anonymous."""
        players = {row.player for row in self.totals}
        known = names.told_apart((each.pk, each.name) for each in players if not each.is_erased)
        return {each.pk: each.name for each in players} | known

    @cached_property
    def daily_photos(self) -> list[tuple[int | None, int, int]]:
        """The period's revealed daily photos, each as (source, group, pay)."""
        return list(self._dailies().values_list("source", "group", "source_pay"))

    @cached_property
    def daily_lines(self) -> list[DailyLine]:
        """Daily photo figures for each player or source in each group, the most points first."""
        entries = dailies.results().filter(daily__in=self._dailies())
        sums = entries.values_list("player", "daily__group").annotate(
            Sum("points"), Count("pk"), Max("streak")
        )
        played = {(player, group): rest for player, group, *rest in sums}
        pay = Counter[tuple[int, int]]()
        for source, group, amount in self.daily_photos:
            if source:
                pay[source, group] += amount
        keys = sorted({*played, *pay})
        players = Player.objects.in_bulk({player for player, _group in keys})
        named = {pk: each.name for pk, each in players.items()} | names.told_apart(
            (pk, each.name) for pk, each in players.items() if not each.is_erased
        )
        lines = []
        for key in keys:
            points, photos, streak = played.get(key, (0, 0, 0))
            lines.append(DailyLine(named[key[0]], key[1], points, photos, streak, pay[key]))
        return sorted(lines, key=lambda line: -line.points)

    @cached_property
    def wins_by_side(self) -> dict[str, int]:
        wins = Counter(game.winning_side for game in self.games.values())
        return {side: wins[side] for side in (Side.AGENTS, Side.MOLES)}

    @cached_property
    def shelves(self) -> dict[bank.Shelf, int]:
        return bank.counts(Photo.objects.filter(group__in=self.scope.groups))

    @cached_property
    def rarities(self) -> list[Rarity]:
        """How many hold each medal, as `rarity.in_group` but over several groups at once."""
        grants = MedalGrant.objects.filter(not_erased("player"), group__in=self.scope.groups)
        holders = dict(grants.values_list("key").annotate(Count("pk")))
        people = Progress.objects.filter(group__in=self.scope.groups).count()
        return [
            Rarity(each, holders.get(each.key, 0), people, each.hidden and each.key not in holders)
            for each in MEDALS
        ]

    def _totals_of_loose_days(self) -> list[Totals]:
        """Count the games of the months that the period covers in part, as the rankings do."""
        first, last = self.scope.whole_months
        loose = [pk for pk, game in self.games.items() if not first <= f"{game.day:%Y-%m}" <= last]
        if not loose:
            return []
        games = list(counted_games().filter(pk__in=loose).order_by("ended_at", "pk"))
        books = {game.group_id: Books(game.group_id, [], []) for game in games}
        for game, facts in zip(games, played.facts_of(games), strict=True):
            books[game.group_id].add_game(facts)
            if facts.settled:
                books[game.group_id].add_pay(facts)
        counted = (row for each in books.values() for row in each.close()[0])
        rows = [row for row in counted if (row.modes, row.month) == (Modes.BOTH, ALL_TIME)]
        prefetch_related_objects(rows, "player", "group")
        return rows

    def _dailies(self) -> QuerySet[DailyPhoto]:
        days = self.scope.since, self.scope.until
        return dailies.revealed().filter(group__in=self.scope.groups, day__range=days).order_by()

    def _near_the_period(self) -> QuerySet[Game]:
        """With a margin for time zones."""
        since, until = (
            datetime.combine(day, time(), UTC) for day in (self.scope.since, self.scope.until)
        )
        games = counted_games().filter(
            group__in=self.scope.groups,
            ended_at__range=(since - timedelta(days=1), until + timedelta(days=2)),
        )
        if self.scope.modes == Modes.TOPOS:
            return games.filter(mode=TOPOS_MODE)
        return games.exclude(mode=TOPOS_MODE) if self.scope.modes == Modes.CLASSIC else games


def _added_up(rows: list[Totals]) -> Totals:
    distances = [each for row in rows for each in struct.unpack(f"<{row.rounds}d", row.distances)]
    return Totals(
        group=rows[0].group,
        player=rows[0].player,
        median_m=statistics.median(distances) if distances else None,
        **{name: sum(getattr(row, name) for row in rows) for name in SUMMED},
    )
