"""What happens in games. Each is sent inside the transaction that made it true, with `now`."""

from django.dispatch import Signal

game_started = Signal()  # game
round_scored = Signal()  # round
game_finished = Signal()  # game, with its totals fixed
game_settled = Signal()  # game, with its ratings closed and its sources paid
