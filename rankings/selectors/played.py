"""Reading finished games from the record, in four queries however many they are."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Min, QuerySet

from bot.models import Group
from games.models import Game, Guess, Participant, Result, Round
from games.rules import scoring
from games.selectors import counted_games
from rankings.rules import months
from rankings.rules.facts import Play, PlayedGame, PlayedRound, Seat

TOPOS_MODE = "topos"


def finished_games(group: Group) -> QuerySet[Game]:
    return counted_games().filter(group=group).order_by("ended_at", "pk")


def facts_of(games: Sequence[Game]) -> list[PlayedGame]:
    seats: dict[int, list[Seat]] = defaultdict(list)
    participants = Participant.objects.filter(game__in=games)
    for game_id, player_id, side, points, place, won in participants.values_list(
        "game", "player", "side", "points", "place", "won"
    ):
        seats[game_id].append(Seat(player_id, side, points, place, won))

    rounds: dict[int, list[PlayedRound]] = defaultdict(list)
    plays = _plays(games)
    scored = Round.objects.filter(game__in=games, state=Round.State.SCORED)
    for pk, game_id, source_id, pay in scored.values_list("pk", "game", "source", "source_pay"):
        rounds[game_id].append(PlayedRound(pk, source_id, pay, plays[pk]))
    return [_played(game, seats[game.pk], rounds[game.pk]) for game in games]


def _played(game: Game, seats: list[Seat], rounds: list[PlayedRound]) -> PlayedGame:
    assert game.ended_at
    # The zone that it was played in, so that a later change moves no game to another month.
    zone = game.settings["time_zone"]
    return PlayedGame(
        game_id=game.pk,
        is_topos=game.mode == TOPOS_MODE,
        day=months.day_at(game.ended_at, zone),
        month=months.month_at(game.ended_at, zone),
        settled=game.settled_at is not None,
        seats=seats,
        rounds=rounds,
    )


def _plays(games: Sequence[Game]) -> dict[int, list[Play]]:
    hits = Guess.objects.filter(round__game__in=games, distance_m__lte=scoring.HIT_M)
    first_hits = hits.order_by().values_list("round", "participant").annotate(Min("seconds"))
    hit_after = {(round_id, seat_id): seconds for round_id, seat_id, seconds in first_hits}

    plays: dict[int, list[Play]] = defaultdict(list)
    results = Result.objects.filter(round__game__in=games).order_by("participant")
    for row in results.values(
        "round",
        "participant",
        "participant__player",
        "points",
        "points_by_kind",
        "sat_out",
        "decoy",
        "distance_m",
        "paid_guess",
    ):
        competed = scoring.competed(sat_out=row["sat_out"], decoy=row["decoy"])
        plays[row["round"]].append(
            Play(
                player_id=row["participant__player"],
                points=row["points"],
                misdirection=row["points_by_kind"].get(scoring.Kind.MISDIRECTION, 0),
                sat_out=row["sat_out"],
                decoy=row["decoy"],
                distance_m=row["distance_m"] if competed else None,
                paid_guess=row["paid_guess"] or 0,
                hit_after_s=hit_after.get((row["round"], row["participant"])),
            )
        )
    return plays
