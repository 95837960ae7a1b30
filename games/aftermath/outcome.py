"""A game's last message. It lets the last map and the medals go first, but not for long.

A higher app adds a line or a button to it with `@outcome.addition`, and gets a message of its own
in before it with `@outcome.waits_while` and `precede`.
"""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TypeVar

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone, translation
from django.utils.safestring import mark_safe

from bot import jobs, outbox
from bot.durations import Clock
from bot.keyboards import Button, Keyboard
from bot.text import FOLD, paragraphs, split
from games import modes
from games.aftermath.buttons import game_buttons
from games.messages import results as messages
from games.models import Game

logger = logging.getLogger(__name__)

# Real time, since it is drawing and judging that take it.
LONGEST_WAIT = timedelta(seconds=4)
LOOK_AGAIN = timedelta(seconds=0.2)


@dataclass(frozen=True)
class Addition:
    line: str | None = None
    button: Button | None = None


Adder = Callable[[Game], Addition | None]
Condition = Callable[[Game], bool]
T = TypeVar("T")

_adders: list[Adder] = []
_conditions: list[Condition] = []


def addition(adder: Adder) -> Adder:
    """Register a function that may add a line or a button to an outcome.

    It runs in the game's language, and again if the outcome is rewritten.
    """
    _adders.append(adder)
    return adder


def waits_while(condition: Condition) -> Condition:
    _conditions.append(condition)
    return condition


def announce(game: Game) -> None:
    """Arrange for a finished game's outcome to be published.

    One job queues up behind the slow work; the timer is for when that is stuck.
    """
    assert game.ended_at
    game.outcome_due_at = game.ended_at + LONGEST_WAIT
    game.save(update_fields=["outcome_due_at"])
    jobs.run_slowly(publish, game.pk)
    jobs.run_at(game.outcome_due_at, publish, game.pk)


@transaction.atomic
def publish(game_id: int, *, clock: Clock = timezone.now) -> None:
    game, now = _locked(game_id), clock()
    if not game or not game.outcome_due_at:
        return
    if now < game.outcome_due_at and any(_tried(waiting, game) for waiting in _conditions):
        jobs.run_at(now + LOOK_AGAIN, publish, game.pk)
        return
    overflow, text, buttons = _content(game)
    if overflow:
        outbox.send(game.address.silently(), overflow)
    game.outcome_message = outbox.send(game.address, text, buttons=buttons)
    game.outcome_due_at = None
    game.save(update_fields=["outcome_message", "outcome_due_at"])


def publish_overdue(now: datetime) -> None:
    """Queue again the outcomes whose jobs were lost."""
    for game_id in Game.objects.filter(outcome_due_at__lt=now).values_list("pk", flat=True):
        jobs.run_slowly(publish, game_id)


def precede(game: Game, text: str, *, shorter: Iterable[str]) -> None:
    """Post `text` before the outcome. If that is out, it takes in the first version that fits."""
    game = _locked(game.pk) or game
    if not game.outcome_message:
        outbox.send(game.address.silently(), text)
        return
    _overflow, said, buttons = _content(game)
    for version in (text, *shorter):
        if _fits(whole := paragraphs(said, version)):
            outbox.edit(game.outcome_message, whole, buttons=buttons)
            return


def _locked(game_id: int) -> Game | None:
    return Game.objects.select_for_update(of=["self"]).filter(pk=game_id).first()


def _content(game: Game) -> tuple[str | None, str, Keyboard]:
    """A fold that leaves no room goes in a message before, so that the winners stay last."""
    with translation.override(game.settings["language"]):
        text = _tried(modes.of(game).outcome, game) or messages.game_over()
        added = [each for adder in _adders if (each := _tried(adder, game))]
        buttons = [*game_buttons(game), *([each.button] for each in added if each.button)]
    extra = [each.line for each in added]
    summary, fold, details = paragraphs(text).partition(FOLD)
    if fold and not _fits(paragraphs(text, *extra)):
        return mark_safe(fold + details), paragraphs(mark_safe(summary.strip()), *extra), buttons
    return None, paragraphs(text, *extra), buttons


def _fits(text: str) -> bool:
    return len(split(text)) == 1


def _tried(part: Callable[[Game], T], game: Game) -> T | None:
    """The outcome goes out without a part that fails."""
    try:
        with transaction.atomic():
            return part(game)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("The outcome of game %s goes without %s", game.pk, part)
        return None
