"""The daily photo's rankings, profiles and records, read from the entries that a reveal fixed."""

from dataclasses import dataclass
from datetime import date, datetime

from django.db.models import Count, Max, Min, QuerySet, Sum

from bot.models import Group, Player
from daily import selectors
from daily.models import DailyPhoto, Entry
from daily.rules.limits import SHORTEST_STREAK
from rankings.rules import daily, months
from rankings.rules.daily import DailyBoard, Place

# The field of an entry that each record is of, which end of it wins, and the least that counts.
RECORDS = {"distance_m": (Min, 0), "points": (Max, 1), "streak": (Max, SHORTEST_STREAK)}


@dataclass(frozen=True)
class Career:
    photos: int
    points: int
    streak: int
    longest_streak: int


def ranking(group: Group, board: DailyBoard, *, now: datetime) -> list[Place]:
    if board is DailyBoard.STREAKS:
        return _ranked(selectors.streaks(group))
    today = months.day_at(now, group.time_zone)
    return by_points(group, (daily.week_of if board is DailyBoard.WEEK else daily.month_of)(today))


def by_points(group: Group, days: tuple[date, date]) -> list[Place]:
    rows = _results(group).filter(daily__day__range=days).values_list("player")
    return _ranked(dict(rows.annotate(Sum("points"))))


def career(group: Group, player: Player) -> Career | None:
    own = _results(group).filter(player=player)
    sums = own.aggregate(photos=Count("pk"), total=Sum("points"), longest=Max("streak"))
    if not sums["photos"]:
        return None
    streak = selectors.streaks(group).get(player.pk, 0)
    return Career(sums["photos"], sums["total"], streak, sums["longest"])


def records(group: Group) -> dict[str, list[Entry]]:
    """For each field with a record, the entry with which each holder first reached it."""
    entries, found = _results(group), {}
    best = entries.aggregate(**{f"best_{name}": end(name) for name, (end, _) in RECORDS.items()})
    for name, (_end, least) in RECORDS.items():
        if (value := best[f"best_{name}"]) is not None and value >= least:
            holders: dict[int, Entry] = {}
            level = entries.filter(**{name: value}).select_related("player", "daily")
            for entry in level.order_by("daily", "pk"):
                holders.setdefault(entry.player_id, entry)
            found[name] = list(holders.values())
    return found


def given(group: Group, month: str = "") -> list[tuple[int, int, int]]:
    """Each source's id, revealed photos and pay, in one month or in all."""
    photos = selectors.revealed().filter(group=group).exclude(source=None)
    if month:
        photos = photos.filter(day__range=daily.month_of(months.first_day(month)))
    return list(photos.order_by().values_list("source").annotate(Count("pk"), Sum("source_pay")))


def unfinished_months(group: Group) -> set[str]:
    """The months with a photo that is still open, or whose source awaits their pay."""
    photos = group.dailies.filter(settled_at=None).exclude(state=DailyPhoto.State.VOID)
    return {f"{day:%Y-%m}" for day in photos.values_list("day", flat=True)}


def _results(group: Group) -> QuerySet[Entry]:
    return selectors.results().filter(daily__group=group)


def _ranked(values: dict[int, int]) -> list[Place]:
    return daily.rank({player: values[pk] for pk, player in Player.objects.in_bulk(values).items()})
