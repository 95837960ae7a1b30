"""A player's part in daily photos: listing it for an export, and erasing it."""

from datetime import datetime
from typing import Any

from django.db.models import F, Q

from bot.models import Group, Player
from daily import selectors
from daily.models import DailyPhoto
from daily.services import clock, endings, maps, posting
from games.rules import draw


def describe(player: Player, group: Group) -> dict[str, Any]:
    """The player's daily photo data in a group, for an export.

    An open photo's entry holds only what the player sent.
    """
    entries = player.daily_entries.filter(daily__group=group).order_by("daily")
    fields = ("guessed_at", "lat", "lon", "sat_out", "distance_m", "points", "streak", "liked")
    given = selectors.revealed().filter(group=group, source=player)
    return {
        "guesses": list(entries.values(*fields, day=F("daily__day"), state=F("daily__state"))),
        "as_source": list(given.values("day", "source_pay")),
        "wants_reminder": player.daily_reminders.filter(daily__group=group).exists(),
    }


def erase(player: Player, now: datetime) -> list[str]:
    """Erase a player's part in daily photos, and return the stored maps that may show them.

    Their scores stay, with no positions.
    """
    involved = selectors.in_play().filter(Q(source=player) | Q(entries__player=player))
    for group_id in sorted(set(involved.values_list("group", flat=True))):
        with clock.locked(group_id, now) as plan:
            daily = selectors.current(plan.group)
            if daily and daily.source_id == player.pk:
                endings.withdraw(plan, daily, now)
            elif daily:
                daily.entries.filter(player=player).delete()
                posting.refresh(daily)
    player.daily_entries.update(lat=None, lon=None)
    for daily in DailyPhoto.objects.filter(source=player):
        announced = draw.rounded(daily.point)
        DailyPhoto.objects.filter(pk=daily.pk).update(lat=announced.lat, lon=announced.lon)
    played = DailyPhoto.objects.filter(entries__player=player)
    played.filter(map_queued=False).update(map_queued=True)
    recent = played.filter(closed_at__gt=now - maps.KEPT)
    return [maps.file_name(pk) for pk in recent.values_list("pk", flat=True)]
