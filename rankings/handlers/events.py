"""What the rankings do when a game ends, and when its sources are paid."""

from datetime import datetime

from django.db.models import Sum
from django.dispatch import receiver

from bot import jobs
from bot.models import Group
from bot.signals import group_upgraded, page_opening
from daily.models import DailyPhoto
from daily.signals import revealed
from games import signals
from games.models import Game, Participant
from rankings import tasks
from rankings.models import ALL_TIME, Modes
from rankings.selectors import played
from rankings.services import awards, counting

MOST_COUNTED_FOR_A_PAGE = 20


@receiver([signals.game_finished, signals.game_settled])
def count_game(game: Game, **_kwargs: object) -> None:
    """Queue a game's counting, as a job, so that it can neither delay nor undo the game's end."""
    jobs.run_slowly(tasks.update_group, game.group_id)


@receiver(revealed)
def note_month(daily: DailyPhoto, now: datetime, **_kwargs: object) -> None:
    """Note a daily photo's month, so that it has its awards even with no games."""
    if daily.group.months.get_or_create(month=f"{daily.day:%Y-%m}")[1]:
        awards.set_timer(now)


@receiver(page_opening)
def count_before_reading(group: Group, **_kwargs: object) -> None:
    """Count the games that the job has not reached, before a page shows their totals.

    A long backlog is left to the job: on SQLite this transaction holds up every game.
    """
    latest = played.finished_games(group).order_by("-pk")[: MOST_COUNTED_FOR_A_PAGE + 1]
    if 0 < counting.uncounted(group).filter(pk__in=latest).count() <= MOST_COUNTED_FOR_A_PAGE:
        counting.catch_up(group)


@receiver(group_upgraded)
def recount_if_merged(group: Group, **_kwargs: object) -> None:
    """Queue a recount if an upgraded group's totals do not match its counted games.

    Games that the new chat played before the upgrade was known keep their rows, not sums.
    """
    seats = Participant.objects.filter(game__group=group, game__counted__isnull=False)
    totals = group.totals.filter(modes=Modes.BOTH, month=ALL_TIME)
    if seats.count() != totals.aggregate(seats=Sum("games", default=0))["seats"]:
        jobs.run_slowly(tasks.rebuild_group, group.pk)
