"""The guessers' opinion of a revealed photo, and its source's pay."""

from datetime import datetime

from bot import outbox
from bot.context import Refusal
from bot.models import Lane, Player
from daily import selectors
from daily.messages import evening as messages
from daily.models import DailyPhoto, Plan
from daily.rules import limits
from daily.services import clock
from games.messages import ratings as game_messages
from games.rules.pay import Verdict
from photobank.services import bank


def rate(daily: DailyPhoto, player: Player, *, good: bool, now: datetime) -> None:
    # Settling takes the same lock, so a rating that was accepted is always counted.
    with clock.locked(daily.group_id, now):
        still_open = selectors.unsettled().filter(closed_at__gt=now - limits.RATING_WINDOW)
        if not still_open.filter(pk=daily.pk).exists():
            raise Refusal(messages.ratings_have_closed())
        if player.pk == daily.source_id:
            raise Refusal(game_messages.own_photo())
        if daily.entries.filter(player=player, sat_out=True).exists():
            raise Refusal(game_messages.knew_the_place())
        if not daily.entries.filter(player=player).update(liked=good):
            raise Refusal(messages.guessers_only())


def settle_due(plan: Plan, now: datetime) -> None:
    """Pay the source or retire the photo, wherever ratings have closed. The plan comes locked."""
    due = selectors.unsettled().filter(group=plan.group, closed_at__lte=now - limits.RATING_WINDOW)
    for daily in due:
        reception = selectors.reception(daily)
        if daily.photo_id and reception.verdict is Verdict.RETIRED:
            bank.retire(daily.photo_id)
        if daily.source:
            daily.source_pay = reception.pay
            if reception.guessers:
                payslip = game_messages.payslip_for(plan.group, [(daily.point, reception)])
                outbox.tell(daily.source, payslip, lane=Lane.BULK)
        daily.settled_at = now
        daily.save(update_fields=["source_pay", "settled_at"])
