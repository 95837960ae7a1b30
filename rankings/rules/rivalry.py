"""What finished games add to each pair of their players."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import permutations

from rankings.rules.facts import PlayedGame


@dataclass
class Share:
    """One player's part in the games that they played with a rival."""

    games: int = 0
    wins: int = 0
    distances: dict[int, float | None] = field(default_factory=dict)  # as `duel.Distances`


def shares(games: Iterable[PlayedGame]) -> dict[tuple[int, int], Share]:
    """By player and rival, so each pair appears both ways round."""
    found: dict[tuple[int, int], Share] = defaultdict(Share)
    for game in games:
        distances: dict[int, dict[int, float | None]] = defaultdict(dict)
        for round_ in game.rounds:
            for play in round_.plays:
                if play.competed:
                    distances[play.player_id][round_.round_id] = play.distance_m
        for seat, rival in permutations(game.seats, 2):
            share = found[seat.player_id, rival.player_id]
            share.games += 1
            share.wins += seat.won
            share.distances |= distances[seat.player_id]
    return dict(found)
