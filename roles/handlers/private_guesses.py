"""Guesses in private: secret classic's, and those of someone practising alone."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db.models import Q

from bot import routing
from bot.context import Context, Refusal
from bot.models import Player
from games.models import Game
from games.rules.timeline import Stamp
from games.selectors import active_games, seat_of
from games.services import clock, guesses, judging
from geo.parsing import Kind
from geo.points import Point
from photobank import pins
from roles.messages import secret_classic as messages
from roles.secret_classic import SecretClassic

USE = guesses.PRIVATE_USE


# Ahead of the bank's listener, which asks what a pin is for but takes only plain ones.
@routing.listener(routing.Where.PRIVATE, first=True)
def plain_guess(context: Context) -> bool:
    """Take a private position that can only be a guess as in the group, short links and all."""
    message, player = context.message, context.known_player
    if not player or not _rounds_to_guess(player, context.now):
        return False
    reading, claims = pins.read(message), pins.claims_on(message, player, context.now)
    if reading.kind is Kind.CHATTER or [claim.use for claim in claims] != [USE]:
        return False
    try:
        with _game_in_round(claims[0].key, context.now) as game:
            guesses.submit(
                game,
                player=player,
                message=message,
                reading=reading,
                edited=context.edited,
                now=context.now,
            )
    except Refusal as refusal:
        context.reply(refusal.text)
    return True


def _chosen_guess(context: Context, round_id: int, point: Point) -> None:
    # It counts from the press: the position in a button is the client's word, and could be new.
    player, now = context.player, context.now
    when, way = Stamp(now, False), judging.Way(context.message.chat.id, context.message.message_id)
    with _game_in_round(round_id, now) as game:
        seat = seat_of(game, player)
        outcome = judging.judge(game, who=seat, where=point, when=when, way=way, now=now)
        guesses.answer(game, player, outcome, now=now)


@contextmanager
def _game_in_round(round_id: int, now: datetime) -> Iterator[Game]:
    with clock.active_game(current_round=round_id, now=now) as game:
        if not game or game.current_round_id != round_id:
            raise Refusal(messages.round_is_over())
        yield game


def _rounds_to_guess(player: Player, now: datetime) -> list[pins.Claim]:
    in_private = Q(mode=SecretClassic.key) | Q(group__chat_id=player.telegram_id)
    games = active_games().filter(in_private, participants__player=player)
    return [
        pins.Claim(USE, game.current_round_id, messages.guess_label(game.group))
        for game in games.select_related("group").order_by("pk")
        if game.current_round_id
    ]


pins.uses[USE] = pins.Use(_rounds_to_guess, _chosen_guess, takes_forwards=False)
