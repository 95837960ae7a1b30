"""What finished games add to each pair of their players."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import permutations
from typing import NamedTuple

from rankings.rules.facts import PlayedGame

Pair = tuple[int, int]


class Share(NamedTuple):
    """One player's part in the games that they played with a rival."""

    games: int
    wins: int
    distances: dict[int, float | None]  # as `duel.Distances`


def shares(games: Iterable[PlayedGame]) -> dict[Pair, Share]:
    """Each player's sums against each rival, so that every pair appears both ways round."""
    played: Counter[Pair] = Counter()
    won: Counter[Pair] = Counter()
    shared: dict[Pair, dict[int, float | None]] = defaultdict(dict)
    for game in games:
        distances: dict[int, dict[int, float | None]] = defaultdict(dict)
        for round_ in game.rounds:
            for play in round_.plays:
                if play.competed:
                    distances[play.player_id][round_.round_id] = play.distance_m
        for seat, rival in permutations(game.seats, 2):
            pair = seat.player_id, rival.player_id
            played[pair] += 1
            won[pair] += seat.won
            shared[pair] |= distances[seat.player_id]
    return {pair: Share(played[pair], won[pair], shared[pair]) for pair in played}
