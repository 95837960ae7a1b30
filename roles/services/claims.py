"""Making a claim, and telling the group. The game comes locked."""

from datetime import datetime

from django.utils.translation import gettext as _

from bot import jobs, outbox, prepared
from bot.context import Refusal, StaleButton
from games.models import Game, Participant, Round
from roles import disclosure, selectors, sql
from roles.messages import claims as messages
from roles.models import Claim, ClaimBoard
from roles.rules import claims
from roles.rules.handout import Paper, Truth
from roles.rules.reports import Content, Kind


def open_briefing(dossier: disclosure.Dossier, round_id: int) -> disclosure.Briefing:
    """The papers of someone who may still make a claim in that round."""
    briefing = dossier.briefing
    if not briefing or briefing.round_id != round_id:
        raise Refusal(_("Too late: that round is over."))
    if briefing.said:
        raise Refusal(_("You've already had your say this round."))
    if not briefing.claimable:
        raise StaleButton
    return briefing


def make(game: Game, seat: Participant, kind: Kind, content: Content, *, now: datetime) -> datetime:
    """Record a player's claim, and return when the group will hear it."""
    round_ = game.round
    held = next(each for each in sql.reports_in(round_.pk) if each.participant_id == seat.pk)
    claim = Claim(
        round=round_,
        participant=seat,
        kind=kind,
        content=content,
        origin=claims.origin(
            kind, content, Paper(Kind(held.kind), Truth(held.truth), held.content)
        ),
        fitted=claims.fits(kind, content, selectors.scene(round_)),
    )
    prepared.insert(claim)
    heard_at = round_.clock.moment(claims.heard_at_s(round_.clock.reading(now)))
    jobs.run_at(heard_at, "roles.tasks.publish_claims", round_.pk)
    return heard_at


def publish(round_: Round) -> None:
    if not sql.publish_claims(round_.pk):
        return
    text = messages.board(round_.number, disclosure.claims_heard(round_))
    if board := sql.board.first(round_.pk):
        outbox.edit(board.message, text)
    else:
        message = outbox.send(round_.game.address.silently(), text)
        ClaimBoard.objects.create(round=round_, message=message)
