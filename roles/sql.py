"""The app's precompiled queries; see `bot.prepared`."""

from django.db.models import QuerySet

from bot import prepared
from games.models import Participant
from roles.models import Ballot, Claim, ClaimBoard, Pick, Report


@prepared.Select
def own_seat(seat: int, player: int, mode: str) -> QuerySet[Participant]:
    return Participant.objects.filter(pk=seat, player=player, game__mode=mode)


@prepared.Select
def reports_in(round_: int) -> QuerySet[Report]:
    return Report.objects.filter(round=round_)


@prepared.Select
def claims_in(round_: int) -> QuerySet[Claim]:
    return Claim.objects.filter(round=round_)


@prepared.Select
def published_claims(round_: int) -> QuerySet[Claim]:
    return Claim.objects.filter(round=round_, published=True).select_related("participant__player")


@prepared.Change
def publish_claims(round_: int) -> prepared.Edit:
    return Claim.objects.filter(round=round_, published=False), {"published": True}


@prepared.Select
def board(round_: int) -> QuerySet[ClaimBoard]:
    return ClaimBoard.objects.filter(round=round_).select_related("message")


@prepared.Select
def ballots(game: int, poll: str) -> QuerySet[Ballot]:
    return Ballot.objects.filter(game=game, poll=poll)


@prepared.Select
def picks(game: int) -> QuerySet[Pick]:
    return Pick.objects.filter(game=game)
