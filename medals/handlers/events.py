from django.dispatch import receiver

from bot import jobs
from games.models import Game
from games.signals import game_finished
from medals import tasks


@receiver(game_finished)
def queue_granting(game: Game, **_kwargs: object) -> None:
    """No more than that, so that a fault in a medal cannot reach the game's transaction."""
    jobs.run_slowly(tasks.grant_medals, game.group_id)
