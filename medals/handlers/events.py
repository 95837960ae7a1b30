from contextlib import suppress
from datetime import datetime

from django.dispatch import receiver

from bot import jobs
from bot.models import Group
from bot.signals import page_opening
from games.aftermath import outcome
from games.models import Game
from games.signals import game_finished
from medals import tasks
from medals.services import granting


@receiver(game_finished)
def queue_granting(game: Game, **_kwargs: object) -> None:
    """Queue the judging of a finished game's medals.

    It is a job of its own, so that a fault in a medal cannot reach the game's transaction.
    """
    jobs.run_slowly(tasks.grant_medals, game.group_id)


@outcome.waits_while
def medals_are_being_judged(game: Game) -> bool:
    return jobs.is_unfinished(tasks.grant_medals, game.group_id)


@receiver(page_opening)
def grant_before_reading(group: Group, now: datetime, **_kwargs: object) -> None:
    """Grant any medals that are due before a page shows them.

    The job that the game's end queued still makes the announcement.
    """
    if granting.is_behind(group):
        with suppress(granting.GameRunningError):
            granting.advance(group, news_since=now - tasks.NEWS_LIFE)
