from collections import Counter
from datetime import datetime

from django.db.models import Min, QuerySet

from bot.models import Group, Player
from bot.selectors import current_memberships
from daily.models import DailyPhoto, Entry, Plan
from daily.rules.calendar import Slot
from games import namesakes
from games.rules.pay import Reception

State = DailyPhoto.State


def plan_of(group: Group) -> Plan:
    """A group's plan; an unsaved one with the defaults if it has never had one."""
    plan = Plan.objects.filter(group=group).first() or Plan()
    plan.group = group
    return plan


def in_play() -> QuerySet[DailyPhoto]:
    """The daily photos that are open, or on their way to the group."""
    return DailyPhoto.objects.filter(closed_at=None)


def current(group: Group) -> DailyPhoto | None:
    return group.dailies.filter(closed_at=None).first()


def open_to(player: Player) -> QuerySet[DailyPhoto]:
    groups = current_memberships(player).values("group")
    return in_play().filter(state=State.OPEN, group__in=groups).select_related("group")


def revealed() -> QuerySet[DailyPhoto]:
    """The revealed daily photos, which rankings, pay and reports are made from."""
    return DailyPhoto.objects.filter(state=State.REVEALED)


def unsettled() -> QuerySet[DailyPhoto]:
    return revealed().filter(settled_at=None)


def results() -> QuerySet[Entry]:
    """The guesses that have been scored."""
    return Entry.objects.filter(daily__state=State.REVEALED, sat_out=False)


def streaks(group: Group) -> dict[int, int]:
    """The current streaks, by player id. Whoever missed the latest photo has none."""
    latest = revealed().filter(group=group).order_by("-pk").values("pk")[:1]
    entries = Entry.objects.filter(daily=latest, streak__gt=0)
    return dict(entries.values_list("player", "streak"))


def next_slot(plan: Plan, now: datetime) -> Slot | None:
    """When the next photo opens and closes; None if the plan is off.

    An opening that falls while another photo is open is skipped.
    """
    if not plan.is_on or not plan.since:
        return None
    daily = current(plan.group)
    since = max(plan.since, daily.closes_at) if daily else plan.since
    return plan.calendar.next_slot(since=since, last_day=plan.last_day, now=now)


def insider_ids(daily: DailyPhoto) -> set[int]:
    if not (photo := daily.photo):
        return set()
    return {photo.source_id, *photo.revealed_to.values_list("pk", flat=True)}


def reception(daily: DailyPhoto) -> Reception:
    votes = list(results().filter(daily=daily).values_list("liked", flat=True))
    return Reception(len(votes), good=votes.count(True), bad=votes.count(False))


def names_in(group: Group) -> namesakes.NameOf:
    """A function that names a group's players, with namesakes numbered as in games.

    Those who play only the daily photo come after their namesakes there.
    """
    numbers = namesakes.numbers(group)
    seen = Counter(player.name for player in Player.objects.filter(pk__in=numbers))
    entered = Player.objects.filter(daily_entries__daily__in=revealed().filter(group=group))
    for player in entered.annotate(first=Min("daily_entries")).order_by("first"):
        if player.pk not in numbers:
            seen[player.name] += 1
            numbers[player.pk] = seen[player.name]
    return lambda player: namesakes.numbered(player.name, numbers.get(player.pk, 1))
