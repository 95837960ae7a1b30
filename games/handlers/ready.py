"""The button that ends a round early."""

from datetime import datetime

from django.dispatch import receiver

from bot import routing, signals
from bot.context import Context, Toast
from bot.models import Group
from bot.routing import Where
from games import selectors
from games.messages import status as messages
from games.models import Phase
from games.services import clock, rounds


@routing.button("ready", Where.ANYWHERE)
def press_ready(context: Context, round_id: int) -> Toast:
    """Mark the presser as done with the round.

    It raises no refusal, which would undo the steps that locking the game has just played.
    """
    here = {"group__chat_id": context.message.chat.id, "current_round": round_id}
    with clock.active_game(now=context.now, **here) as game:
        if not game or game.phase != Phase.GUESSING or game.current_round_id != round_id:
            return Toast(messages.round_is_over())
        round_, seat = game.round, selectors.seat_of(game, context.player)
        if not seat:
            return Toast(messages.players_only(), alert=True)
        rounds.mark_ready(game, seat, context.now)
        return Toast(messages.noted() if round_.all_ready_s is None else messages.all_done())


@receiver(signals.member_left)
def stop_waiting(group: Group, now: datetime, **_kwargs: object) -> None:
    with clock.active_game(group=group, phase=Phase.GUESSING, now=now) as game:
        if game and game.phase == Phase.GUESSING:
            rounds.tick(game, now)
