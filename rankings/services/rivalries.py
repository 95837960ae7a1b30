"""Keeping each pair's totals, so that /vs reads two rows however long the history is."""

import statistics
from array import array
from bisect import insort
from collections.abc import Iterable

from bot.models import Group
from rankings.models import Rivalry
from rankings.rules import duel, rivalry
from rankings.rules.facts import PlayedGame


def add_games(group: Group, games: Iterable[PlayedGame]) -> None:
    """Add games to their players' rivalries. The caller locks the group, and adds each once."""
    shares = rivalry.shares(games)
    players = {player_id for player_id, _rival_id in shares}
    stored = group.rivalries.filter(player__in=players, rival__in=players)
    rows = {(row.player_id, row.rival_id): row for row in stored}
    for (player_id, rival_id), own in shares.items():
        if not (row := rows.get((player_id, rival_id))):
            row = rows[player_id, rival_id] = Rivalry(
                group=group, player_id=player_id, rival_id=rival_id
            )
        corner = duel.corner(own.distances, shares[rival_id, player_id].distances, wins=own.wins)
        row.games += own.games
        row.wins += corner.wins
        row.rounds_closer += corner.rounds_closer
        _add_distances(row, own.distances.values())
    # Replacing the rows takes two statements, where updating them would take one each.
    stored.delete()
    Rivalry.objects.bulk_create(rows.values())


def _add_distances(row: Rivalry, new: Iterable[float | None]) -> None:
    """They are kept in order, since sorting every pair's again would slow each game's count."""
    distances = array("d", bytes(row.distances))
    for metres in new:
        if metres is not None:
            insort(distances, metres)
    if count := len(distances):
        row.median_m = statistics.median(distances[(count - 1) // 2 : count // 2 + 1])
        row.distances = distances.tobytes()
