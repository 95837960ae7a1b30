"""What the buttons in Topos mode's private messages share. Each names its owner's seat."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from bot.context import Context, Refusal
from games.models import Game, Participant
from games.services import clock
from roles import sql
from roles.topos import Topos


@contextmanager
def own_seat(context: Context, seat_id: int) -> Iterator[tuple[Game, Participant]]:
    seat = sql.own_seat.first(seat_id, context.player.pk, Topos.key)
    if not seat:
        raise Refusal(_("That button isn't yours."))
    with clock.active_game(pk=seat.game_id, now=context.now) as game:
        if not game:
            raise Refusal(_("Too late: that game is over."))
        yield game, seat
