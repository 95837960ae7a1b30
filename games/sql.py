"""The app's precompiled queries; see `bot.prepared`."""

from datetime import datetime

from django.db.models import QuerySet, Subquery

from bot import heartbeats, prepared
from bot.models import Heartbeat, Membership
from bot.models.names import not_erased
from games.models import Game, Guess, Participant, Round


@prepared.Select
def locked_game(**lookup: object) -> QuerySet[Game]:
    """The active game that `lookup` finds, with `last_beat`: when play was last possible."""
    beat = Heartbeat.objects.filter(part=heartbeats.PLAY).values("beat_at")
    games = Game.objects.filter(ended_at=None, **lookup).annotate(last_beat=Subquery(beat))
    return games.select_for_update(of=["self"]).order_by("pk")[:1]


@prepared.Select
def ids_due_before(moment: datetime) -> QuerySet[Game, int]:
    return Game.objects.filter(ended_at=None, due_at__lt=moment).values_list("pk", flat=True)


@prepared.Select
def seats(game: int) -> QuerySet[Participant]:
    return Participant.objects.filter(game=game).select_related("player").order_by("pk")


@prepared.Select
def seat(game: int, player: int) -> QuerySet[Participant]:
    return Participant.objects.filter(game=game, player=player)


@prepared.Select
def present_seat_ids(game: int, group: int) -> QuerySet[Participant, int]:
    left = Membership.objects.filter(group=group, present=False).values("player")
    seats = Participant.objects.filter(not_erased("player"), game=game)
    return seats.exclude(player__in=left).values_list("pk", flat=True)


@prepared.Select
def guesses_in(round_: int) -> QuerySet[Guess]:
    return Guess.objects.filter(round=round_)


@prepared.Select
def guesses_by(participant: int, round_: int) -> QuerySet[Guess]:
    return Guess.objects.filter(participant=participant, round=round_)


prepared.follow(
    *(Game.group, Game.current_round, Participant.player, Guess.round, Guess.participant),
    *(Round.game, Round.photo, Round.photo_message, Round.status_message),
)
