"""What games do about things that the bot and the bank report."""

from datetime import datetime

from django.db.models import Q
from django.dispatch import receiver

from bot import outbox, signals
from bot.context import Refusal
from bot.models import Group, Player
from games import selectors
from games.messages import lobby as messages
from games.services import clock, lobby
from photobank.signals import bank_changed


@receiver(signals.locking_game)
def lock_game(group: Group, **_kwargs: object) -> None:
    list(selectors.active_games().filter(group=group).select_for_update().values_list("pk"))


@receiver(signals.player_started)
def seat_awaited_player(player: Player, now: datetime, **_kwargs: object) -> bool:
    answered = False
    for game_id in selectors.active_games().filter(awaited=player).values_list("pk", flat=True):
        with clock.open_lobby(pk=game_id, now=now) as game:
            if game:
                try:
                    lobby.join(game, player, now)
                    outbox.tell(player, messages.joined(game.group))
                except Refusal as refusal:
                    outbox.tell(player, refusal.text)
                answered = True
    return answered


@receiver([signals.member_left, signals.player_unreachable])
def unseat(player: Player, now: datetime, group: Group | None = None, **_kwargs: object) -> None:
    """Take a player who has left or blocked the bot out of any lobby.

    A game that has started waits for nobody, so it can keep them.
    """
    games = selectors.active_games().filter(Q(participants__player=player) | Q(awaited=player))
    if group:
        games = games.filter(group=group)
    for game_id in sorted(set(games.values_list("pk", flat=True))):
        with clock.open_lobby(pk=game_id, now=now) as game:
            if game:
                lobby.leave(game, player, now)


@receiver([bank_changed, signals.group_upgraded])
def refresh_lobby(group: Group, now: datetime, **_kwargs: object) -> None:
    with clock.open_lobby(group=group, now=now) as game:
        if game:
            lobby.refresh(game, now)


@receiver(signals.bot_removed)
def call_game_off(group: Group, now: datetime, **_kwargs: object) -> None:
    with clock.active_game(group=group, now=now) as game:
        if game:
            lobby.call_off(game, now)
