"""Closing a finished game's ratings: its sources are paid, and unplayable photos retired."""

from collections import defaultdict

from django.db import transaction
from django.utils import timezone, translation
from django_q.models import Schedule

from bot import jobs, outbox
from bot.durations import Clock
from bot.models import Player
from games import signals
from games.aftermath import ratings
from games.messages import ratings as messages
from games.models import Game, Phase, Round
from games.rules.pay import Reception, Verdict
from photobank.models import Photo

RETRY_MINUTES = 1


def schedule(game: Game) -> None:
    """The timer repeats until its job removes it, so a worker that dies cannot lose it."""
    Schedule.objects.create(
        name=_timer_name(game.pk),
        func=jobs.dotted_path(settle),
        args=repr((game.pk,)),
        schedule_type=Schedule.MINUTES,
        minutes=RETRY_MINUTES,
        next_run=ratings.closing_time(game),
    )


def settle(game_id: int, *, clock: Clock = timezone.now) -> None:
    with transaction.atomic():
        unsettled = Game.objects.filter(pk=game_id, phase=Phase.FINISHED, settled_at=None)
        if game := unsettled.select_for_update().first():
            now, closes_at = clock(), ratings.closing_time(game)
            if closes_at and now < closes_at:
                return
            with translation.override(game.settings["language"]):
                _pay_sources(game)
                game.settled_at = now
                game.save(update_fields=["settled_at"])
                signals.game_settled.send(Game, game=game, now=now)
        Schedule.objects.filter(name=_timer_name(game_id)).delete()


def _pay_sources(game: Game) -> None:
    by_source: dict[Player, dict[Round, Reception]] = defaultdict(dict)
    for round_, reception in ratings.receptions(game).items():
        if reception.verdict is Verdict.RETIRED:
            _retire(round_)
        if round_.source:
            round_.source_pay = reception.pay
            round_.save(update_fields=["source_pay"])
            by_source[round_.source][round_] = reception
    for source, played in by_source.items():
        outbox.tell(source, messages.payslip(game, played))


def _retire(round_: Round) -> None:
    """Even if an administrator has returned it to the bank meanwhile."""
    photo = Photo.objects.filter(pk=round_.photo_id or 0).exclude(state=Photo.State.WITHDRAWN)
    photo.update(state=Photo.State.RETIRED)


def _timer_name(game_id: int) -> str:
    return f"settle game {game_id}"
