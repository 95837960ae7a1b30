"""A group's members, as its administrators see them."""

from dataclasses import dataclass

from backoffice import names
from bot.models import Group, Player
from photobank import bars
from rankings.models import ALL_TIME, Modes


@dataclass(frozen=True)
class Member:
    player: Player
    name: str
    barred: bool
    games: int

    @property
    def has_namesake(self) -> bool:
        return self.name != self.player.name


def listed(group: Group, query: str) -> list[Member]:
    """The present or barred members whose name contains the query. The barred come first."""
    memberships = list(group.memberships.select_related("player").order_by("pk"))
    labels = names.told_apart((each.player_id, each.player.name) for each in memberships)
    barred = bars.barred(group, (each.player for each in memberships))
    totals = group.totals.filter(modes=Modes.BOTH, month=ALL_TIME)
    games = dict(totals.values_list("player", "games"))
    players = [each.player for each in memberships if each.present or each.player_id in barred]
    members = [
        Member(player, labels[player.pk], player.pk in barred, games.get(player.pk, 0))
        for player in names.found(players, lambda player: labels[player.pk], query)
    ]
    return sorted(members, key=lambda member: not member.barred)
