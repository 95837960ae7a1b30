"""One player's medals in one group."""

from typing import NamedTuple

from django.db.models import QuerySet

from bot.models import Group, Player
from medals.catalogue import BY_KEY, Medal
from medals.models import MedalGrant
from medals.rules.judging import tally_of
from medals.selectors import rarity


class Entry(NamedTuple):
    rarity: rarity.Rarity
    grant: MedalGrant | None
    reached: int

    @property
    def medal(self) -> Medal:
        return self.rarity.medal


def grants(group: Group, player: Player) -> QuerySet[MedalGrant]:
    """A player's grants, oldest first.

    A medal that has left the catalogue keeps its grants, unseen.
    """
    return group.medal_grants.filter(player=player, key__in=BY_KEY).order_by("earned_at", "pk")


def showcase(group: Group, player: Player) -> list[Medal]:
    shown = grants(group, player).exclude(showcase_slot=None).order_by("showcase_slot")
    return [BY_KEY[grant.key] for grant in shown]


def album(group: Group, player: Player) -> list[Entry]:
    """Every medal, held or not."""
    held = {grant.key: grant for grant in grants(group, player)}
    progress = group.medal_progress.filter(player=player).first()
    tallies = progress.tallies if progress else {}
    return [
        Entry(each, held.get(each.medal.key), tally_of(each.medal, tallies).reached)
        for each in rarity.in_group(group)
    ]
