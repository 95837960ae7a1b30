"""Closing a finished game's ratings: its sources are paid, and unplayable photos retired."""

from collections import defaultdict
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation

from bot import jobs, outbox
from bot.durations import Clock, scaled
from bot.models import Player
from games import signals
from games.aftermath import ratings
from games.messages import ratings as messages
from games.models import Game, Phase, Round
from games.rules.pay import RATING_WINDOW_S, Reception, Verdict
from photobank.services import bank


def schedule(game: Game) -> None:
    closes_at = ratings.closing_time(game)
    assert closes_at
    jobs.run_at(closes_at, settle, game.pk)


def reschedule_overdue(now: datetime) -> None:
    """Set again the settlement timers that were lost.

    Each game gets its own, so that none can hold up the rest.
    """
    for game in _unsettled().filter(ended_at__lt=now - scaled(RATING_WINDOW_S)):
        schedule(game)


@transaction.atomic
def settle(game_id: int, *, clock: Clock = timezone.now) -> None:
    game, now = _unsettled().select_for_update().filter(pk=game_id).first(), clock()
    if not game or ratings.are_open(game, now):
        return
    with translation.override(game.settings["language"]):
        _pay_sources(game)
        game.settled_at = now
        game.save(update_fields=["settled_at"])
        signals.game_settled.send(Game, game=game, now=now)


def _unsettled() -> QuerySet[Game]:
    return Game.objects.filter(phase=Phase.FINISHED, settled_at=None)


def _pay_sources(game: Game) -> None:
    by_source: dict[Player, dict[Round, Reception]] = defaultdict(dict)
    for round_, reception in ratings.receptions(game).items():
        if reception.verdict is Verdict.RETIRED:
            bank.retire(round_.photo_id or 0)
        if round_.source:
            round_.source_pay = reception.pay
            round_.save(update_fields=["source_pay"])
            by_source[round_.source][round_] = reception
    for source, played in by_source.items():
        outbox.tell(source, messages.payslip(game, played))
