"""What /vs should say, worked out from the games themselves."""

import math
import statistics
from itertools import permutations

from bot.models import Player
from games.models import Participant
from rankings.selectors import duels


def from_the_record(group):
    """By player and rival: games together, wins, rounds closer and median distance."""
    seats = Participant.objects.filter(
        game__group=group, game__phase="finished", game__practice=False
    )
    played = {}
    for seat in seats.prefetch_related("results"):
        played.setdefault(seat.player_id, {})[seat.game_id] = seat

    def distances(player, games):
        results = (result for game in games for result in played[player][game].results.all())
        return {
            result.round_id: math.inf if result.distance_m is None else result.distance_m
            for result in results
            if not (result.decoy or result.sat_out)
        }

    expected = {}
    for player, rival in permutations(played, 2):
        games = played[player].keys() & played[rival].keys()
        own, theirs = distances(player, games), distances(rival, games)
        guessed = [metres for metres in own.values() if metres < math.inf]
        expected[player, rival] = (
            len(games),
            sum(played[player][game].won for game in games),
            sum(own[each] < theirs.get(each, -1) for each in own),
            statistics.median(guessed) if guessed else None,
        )
    return expected


def assert_duels_match_the_record(group):
    expected, players = from_the_record(group), Player.objects.in_bulk()
    assert expected
    for (player, rival), figures in expected.items():
        duel = duels.between(group, players[player], players[rival])
        assert (duel.games, *duel.corners[players[player]]) == figures
