from typing import NamedTuple

from bot.models import Group, Player
from rankings.models import Rivalry
from rankings.rules import duel


class Duel(NamedTuple):
    games: int
    corners: dict[Player, duel.Corner]


def between(group: Group, one: Player, other: Player) -> Duel:
    """Compare two players over the counted games that they shared."""
    pair = [one, other]
    rows = group.rivalries.filter(player__in=pair, rival__in=pair).defer("distances")
    found = {row.player_id: row for row in rows}
    sides = {player: found.get(player.pk) or Rivalry() for player in pair}
    return Duel(
        games=sides[one].games,
        corners={
            player: duel.Corner(row.wins, row.rounds_closer, row.median_m)
            for player, row in sides.items()
        },
    )
