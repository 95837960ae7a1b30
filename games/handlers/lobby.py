from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from bot import identity, locks, outbox, routing
from bot.context import Context, Refusal, StaleButton, Toast
from bot.handlers import welcome
from bot.messages import needs_rights, private_chat_button
from bot.models import Group
from bot.routing import Ask, Where
from games import selectors
from games.messages import lobby as messages
from games.models import Game, Phase
from games.services import clock, lobby


@routing.command("jugar", Where.GROUP, menu=gettext_lazy("Open a game"), ask=Ask.BOT, expires=True)
def play(context: Context) -> None:
    group = _locked_group(context)
    if not group.bot_is_admin:
        raise Refusal(needs_rights())
    opener = context.known_player if context.is_admin else context.player
    with clock.active_game(group=group, now=context.now) as game:
        if game and game.phase == Phase.LOBBY:
            raise Refusal(_("A lobby is already open."), buttons=[[messages.join_button(game)]])
        if game:
            raise Refusal(_("A game is under way. You can join the next one."))
    lobby.open_lobby(group=group, opener=opener, topic=context.message.topic, now=context.now)


@routing.button("join", Where.GROUP, ask=Ask.SENDER)
def join(context: Context, game_id: int) -> Toast:
    # Someone who has left a group may still see its old messages.
    if not context.membership or not context.membership.present:
        raise StaleButton
    with clock.open_lobby(pk=game_id, group=context.group, now=context.now) as game:
        if not game:
            raise Refusal(messages.lobby_has_closed())
        if lobby.join(game, context.player, context.now):
            return Toast(_("You're in!"))
    return Toast(url=identity.start_link("join"))


@routing.start_link("join")
def join_in_private(context: Context, argument: str) -> None:
    """Greet someone who came by the join link, and tell them if the lobby has closed.

    Whoever is awaited is seated on any /start, so the link has no more to do.
    """
    player, lobbies = context.player, selectors.active_games().filter(phase=Phase.LOBBY)
    welcome(context)
    if not lobbies.filter(participants__player=player).exists():
        context.reply(messages.lobby_has_closed())


@routing.command(
    "empezar", Where.GROUP, menu=gettext_lazy("Start without waiting"), ask=Ask.SENDER, expires=True
)
def start_early(context: Context) -> None:
    with _lobby_here(context) as game:
        _start_early(context, game)


@routing.button("begin", Where.GROUP, ask=Ask.SENDER)
def press_start(context: Context, game_id: int) -> Toast:
    with clock.open_lobby(pk=game_id, group=context.group, now=context.now) as game:
        if not game:
            return _too_late(context, game_id)
        _start_early(context, game)
    return Toast()


@routing.command(
    "extender", Where.GROUP, menu=gettext_lazy("Keep the lobby open a little longer"), expires=True
)
def extend(context: Context) -> None:
    with _lobby_here(context) as game:
        lobby.extend(game, context.now)
        context.reply(messages.extended(game, context.now))


@routing.command("salir", Where.GROUP, menu=gettext_lazy("Leave the lobby"), expires=True)
def leave(context: Context) -> None:
    with _lobby_here(context) as game:
        if not lobby.leave(game, context.player, context.now):
            raise Refusal(_("You aren't in the lobby."))
        outbox.react(context.message.chat.id, context.message.message_id, now=context.now)


@routing.button("leave", Where.GROUP)
def press_leave(context: Context, game_id: int) -> Toast:
    with clock.open_lobby(pk=game_id, group=context.group, now=context.now) as game:
        if not game:
            return _too_late(context, game_id)
        if lobby.leave(game, context.player, context.now):
            return Toast(_("You've left the lobby."))
        return Toast(_("You aren't in the lobby."))


@routing.command("avisame", Where.GROUP, menu=gettext_lazy("Tell me when the next lobby opens"))
def remind_me(context: Context) -> None:
    context.group.reminders.get_or_create(player=context.player)
    if context.player.reachable:
        context.reply(_("🔔 I'll tell you in private when the next lobby opens."))
    else:
        text = _("🔔 I'll tell you when the next lobby opens, once you press Start in private.")
        context.reply(text, buttons=[[private_chat_button()]])


@routing.button("own", Where.GROUP, ask=Ask.SENDER)
def start_with_own_photos(context: Context, game_id: int) -> None:
    with _game_to_choose_for(context, game_id) as game:
        if game.phase == Phase.LOBBY:
            lobby.choose_own_photos(game, context.now)
        else:
            context.edit(messages.playing_own_photos())
            lobby.start_with_own_photos(game, context.now)


@routing.button("practice", Where.GROUP, ask=Ask.SENDER)
def choose_practice(context: Context, game_id: int) -> None:
    with _game_to_choose_for(context, game_id) as game:
        if game.phase == Phase.LOBBY:
            lobby.choose_practice(game, context.now)
        else:
            context.edit(messages.practising())
            lobby.start_practice(game, context.now)


@contextmanager
def _game_to_choose_for(context: Context, game_id: int) -> Iterator[Game]:
    """An open lobby, or one that has closed: there the choice also starts the game."""
    games = _locked_group(context).games.filter(pk=game_id)
    with clock.open_lobby(pk=game_id, group=context.group, now=context.now) as still_open:
        game = still_open or games.select_for_update().filter(phase=Phase.CANCELLED).first()
    if not game:
        raise StaleButton
    if not _decides(context, game):
        raise Refusal(_("That's up to whoever opened the lobby, or an administrator."))
    with translation.override(game.settings["language"]):
        yield game


def _start_early(context: Context, game: Game) -> None:
    if not _decides(context, game):
        raise Refusal(_("Only whoever opened the lobby, or an administrator, can start it."))
    lobby.start_early(game, context.now)


def _decides(context: Context, game: Game) -> bool:
    if context.membership and not context.membership.present:
        return False
    return context.is_admin or context.player == game.opener


def _too_late(context: Context, game_id: int) -> Toast:
    """A passing note and no alert, since it is what a double tap gets."""
    if selectors.active_games().filter(pk=game_id, group=context.group).exists():
        return Toast(_("The game has already started."))
    return Toast(messages.lobby_has_closed())


def _locked_group(context: Context) -> Group:
    """A game that does not exist yet cannot be locked, so its group is."""
    return locks.lock_group(context.group.pk)


@contextmanager
def _lobby_here(context: Context) -> Iterator[Game]:
    with clock.active_game(group=context.group, now=context.now) as game:
        if not game:
            raise Refusal(_("No lobby is open. Open one with /jugar."))
        if game.phase != Phase.LOBBY:
            raise Refusal(_("The game has already started."))
        yield game
