from bot import identity, locks, routing
from bot.context import Context, StaleButton, Toast
from bot.routing import Ask, Where
from games import selectors
from games.aftermath import outcome, scale_advice
from games.handlers import lobby
from games.messages import results as messages
from games.models import Game, Phase


@routing.button("again", Where.GROUP, ask=Ask.BOT | Ask.SENDER)
def play_again(context: Context) -> Toast:
    """Open a lobby from an outcome's button.

    Several may press at once: the first opens the lobby, and the rest join it.
    """
    if not context.membership or not context.membership.present:
        raise StaleButton
    group = locks.lock_group(context.group.pk)
    if game := selectors.active_games().filter(group=group, phase=Phase.LOBBY).first():
        return lobby.join(context, game.pk)
    lobby.play(context)
    return Toast() if context.player.reachable else Toast(url=identity.start_link("join"))


@outcome.addition
def suggest_a_scale(game: Game) -> outcome.Addition | None:
    advice = scale_advice.advise(game)
    return outcome.Addition(messages.another_scale(advice)) if advice else None
