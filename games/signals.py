from django.dispatch import Signal

# Sent inside the transaction that fixed the totals, with `game` and `now`.
game_finished = Signal()
