"""What the daily photo does about things that the bot and the bank report."""

from datetime import datetime

from django.db.models import QuerySet
from django.dispatch import receiver

from bot import signals
from bot.models import Group
from daily import selectors
from daily.models import DailyPhoto, Plan
from daily.services import clock, endings, posting
from photobank.models import Photo
from photobank.signals import bank_changed, library_changed


@receiver(signals.bot_removed)
def stop(group: Group, now: datetime, **_kwargs: object) -> None:
    if _has_a_plan(group):
        with clock.locked(group.pk, now) as plan:
            endings.stop(plan, now)


@receiver(signals.group_upgraded)
def follow_upgrade(group: Group, now: datetime, **_kwargs: object) -> None:
    if _has_a_plan(group):
        with clock.locked(group.pk, now) as plan:
            posting.follow_upgrade(plan)


@receiver(signals.zone_changed)
def follow_zone(group: Group, now: datetime, **_kwargs: object) -> None:
    """Rewrite an open photo's closing time in the new zone. The moment itself does not move."""
    if _has_a_plan(group):
        with clock.locked(group.pk, now):
            if daily := selectors.current(group):
                posting.refresh(daily)


@receiver(bank_changed)
def withdraw_removed_photo(group: Group, now: datetime, **_kwargs: object) -> None:
    _withdraw(selectors.in_play().filter(group=group, photo__state=Photo.State.REMOVED), now)


@receiver(library_changed)
def withdraw_removed_library_photos(now: datetime, **_kwargs: object) -> None:
    """Withdraw the daily photos whose picture staff have removed from the library.

    One whose file was lost later has been seen, and can be played to its end.
    """
    removed = selectors.in_play().filter(library_photo__removed=True)
    _withdraw(removed.filter(library_photo__file_missing=False), now)


def _withdraw(dailies: QuerySet[DailyPhoto], now: datetime) -> None:
    for group_id in sorted(dailies.values_list("group", flat=True)):
        with clock.locked(group_id, now) as plan:
            if daily := dailies.filter(group=group_id).first():
                endings.withdraw(plan, daily, now)


def _has_a_plan(group: Group) -> bool:
    return Plan.objects.filter(group=group).exists()
