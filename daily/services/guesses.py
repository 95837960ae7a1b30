"""Judging a member's guess, whichever way it came, and their wish to be reminded."""

from datetime import datetime, timedelta

from bot import outbox
from bot.context import Refusal
from bot.models import Lane, Player
from daily import disclosure
from daily.messages import guesses as messages
from daily.models import DailyPhoto
from daily.rules import limits
from daily.services import clock, posting
from geo.points import Point

# Telegram's dates are whole seconds, on another clock.
DATE_SLACK = timedelta(seconds=2)


def require_open(daily: DailyPhoto, player: Player, *, at: datetime) -> None:
    """Refuse unless the player is a member and the photo was open `at` that time.

    Membership comes first, so that a stranger learns nothing of the photo.
    """
    if not daily.group.memberships.filter(player=player, present=True).exists():
        raise Refusal(messages.members_only())
    in_time = daily.posted_at - DATE_SLACK <= at < daily.closes_at
    if daily.state != DailyPhoto.State.OPEN or not in_time:
        raise Refusal(messages.too_late())


def take(daily: DailyPhoto, player: Player, point: Point, *, at: datetime, now: datetime) -> bool:
    """Place their guess as of when it was sent. True if that moved an earlier one."""
    with clock.locked(daily.group_id, now):
        daily.refresh_from_db()
        require_open(daily, player, at=at)
        guess = {"lat": point.lat, "lon": point.lon, "guessed_at": at}
        _entry, is_first = daily.entries.update_or_create(player=player, defaults=guess)
        daily.reminders.filter(player=player).delete()
        if is_first:
            posting.refresh(daily)
        return not is_first


def ask_for_reminder(daily: DailyPhoto, player: Player, now: datetime) -> None:
    with clock.locked(daily.group_id, now):
        daily.refresh_from_db()
        require_open(daily, player, at=now)
        if now >= daily.closes_at - limits.REMINDER_BEFORE:
            raise Refusal(messages.too_late_to_remind())
        daily.reminders.get_or_create(player=player)


def remind(daily: DailyPhoto, now: datetime) -> None:
    """Send the reminder to everyone who asked, if its hour has come. The plan comes locked."""
    if now < daily.closes_at - limits.REMINDER_BEFORE:
        return
    asked = Player.objects.filter(daily_reminders__daily=daily)
    members = asked.filter(memberships__group=daily.group, memberships__present=True)
    if now < daily.closes_at:
        text, buttons = messages.reminder(disclosure.view_of(daily))
        for player in members:
            outbox.tell(player, text, buttons=buttons, lane=Lane.BULK, expires_at=daily.closes_at)
    daily.reminders.all().delete()
