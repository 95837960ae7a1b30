"""How many of a group have each medal."""

from typing import NamedTuple

from django.db.models import Count

from bot.models import Group
from bot.models.names import not_erased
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
    """The rarity of every medal, in the catalogue's order. Erased players are in neither figure."""
    remaining = Count("pk", filter=not_erased("player"))
    holders = dict(group.medal_grants.values_list("key").annotate(holders=remaining))
    people = group.medal_progress.count()
    return [
        Rarity(medal, holders.get(medal.key, 0), people, medal.hidden and medal.key not in holders)
        for medal in MEDALS
    ]
