"""What the rankings do when a game ends, and when its sources are paid."""

from django.dispatch import receiver

from bot import jobs
from games import signals
from games.models import Game
from rankings import tasks


@receiver([signals.game_finished, signals.game_settled])
def count_game(game: Game, **_kwargs: object) -> None:
    """Only queued here, so that counting can neither delay nor undo the game's end."""
    jobs.run_slowly(tasks.update_group, game.group_id)
