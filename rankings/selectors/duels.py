from typing import NamedTuple

from bot.models import Group, Player
from games.models import Participant, Result
from games.rules import scoring
from rankings.rules import duel
from rankings.selectors import played


class Duel(NamedTuple):
    games: int
    corners: dict[Player, duel.Corner]


def between(group: Group, one: Player, other: Player) -> Duel:
    """Compare two players over the games that they shared.

    It reads the record itself: totals for every pair would cost more than they save.
    """
    shared = played.finished_games(group).filter(participants__player=one)
    shared = shared.filter(participants__player=other).order_by()
    wins, distances = {}, {}
    for player in (one, other):
        seats = Participant.objects.filter(player=player, game__in=shared)
        results = Result.objects.filter(participant__in=seats)
        wins[player] = list(seats.values_list("won", flat=True))
        rows = results.values_list("round", "distance_m", "sat_out", "decoy")
        distances[player] = {
            round_id: distance_m
            for round_id, distance_m, sat_out, decoy in rows
            if scoring.competed(sat_out=sat_out, decoy=decoy)
        }
    return Duel(
        games=len(wins[one]),
        corners={
            player: duel.corner(distances[player], distances[rival], wins=sum(wins[player]))
            for player, rival in ((one, other), (other, one))
        },
    )
