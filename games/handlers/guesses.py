from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from bot import routing
from bot.context import Context
from bot.durations import scaled
from bot.routing import Where
from games import disclosure, selectors
from games.messages import guesses as messages
from games.models import Phase
from games.rules import limits, timeline
from games.services import clock, guesses
from geo.parsing import Kind
from photobank import pins


@routing.listener(Where.GROUP)
def guess(context: Context) -> bool:
    message, player, now = context.message, context.known_player, context.now
    reading = pins.read(message)
    if reading.kind is Kind.CHATTER or not player:
        return False
    with clock.active_game(group=context.group, now=now) as game:
        if game and game.phase != Phase.LOBBY:
            guesses.submit(
                game,
                player=player,
                message=message,
                reading=reading,
                edited=context.edited,
                now=now,
            )
    return True


@routing.command("misintentos", Where.PRIVATE, menu=gettext_lazy("Your guesses this round"))
def my_guesses(context: Context) -> None:
    seats = context.player.participations.filter(game__in=selectors.active_games())
    answered = False
    for seat in seats.order_by("game"):
        with clock.active_game(pk=seat.game_id, now=context.now) as game:
            if game and game.phase in {Phase.READING, Phase.GUESSING}:
                view = disclosure.view_of(game.round, seat)
                stamps = [own.stamp for own in view.own_guesses]
                wait = timeline.wait_left(stamps, wait=scaled(limits.GUESS_WAIT_S), now=context.now)
                until_open = game.round.clock.moment(0) - context.now
                context.reply(messages.own_guesses(view, max(wait, until_open)))
                answered = True
    if not answered:
        context.reply(_("You aren't playing a round right now."))
