"""How many of a group have each medal."""

from typing import NamedTuple

from django.db.models import Count, Q

from bot.models import Group
from medals.catalogue import MEDALS, Medal


class Rarity(NamedTuple):
    medal: Medal
    holders: int
    people: int  # those who had played or given a photo when the last game ended
    is_secret: bool  # hidden, and never won here

    @property
    def share(self) -> float:
        return self.holders / self.people if self.people else 0


def in_group(group: Group) -> list[Rarity]:
    """Of every medal, in the catalogue's order. Erased players are in neither figure."""
    not_erased = Count("pk", filter=Q(player__telegram_id__gt=0))
    holders = dict(group.medal_grants.values_list("key").annotate(holders=not_erased))
    people = group.medal_progress.count()
    return [
        Rarity(medal, holders.get(medal.key, 0), people, medal.hidden and medal.key not in holders)
        for medal in MEDALS
    ]
