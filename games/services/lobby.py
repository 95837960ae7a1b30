"""From /jugar to the first round. The game comes locked, from `clock.active_game`."""

from datetime import datetime

from django.utils.translation import gettext as _

from bot import outbox
from bot.context import Refusal, StaleButton
from bot.durations import scaled
from bot.models import Group, GroupSettings, Player
from bot.services import roster
from games import modes, namesakes, selectors, signals, ways_out
from games.messages import lobby as messages
from games.models import Game, Phase
from games.rules import limits
from games.services import endings, phases, rounds


def open_lobby(*, group: Group, opener: Player | None, topic: int | None, now: datetime) -> None:
    game = Game.objects.create(
        group=group,
        topic=topic,
        opener=opener,
        played_with=group.settings,
        practice=ways_out.still_practising(group),
        opened_at=now,
        moved_at=now,
    )
    if opener:
        _seat(game, opener)
    phases.enter(game, Phase.LOBBY, until=now + scaled(limits.LOBBY_S), now=now)
    refresh(game, now)

    members = group.memberships.filter(present=True).values("player")
    for reminder in group.reminders.filter(player__in=members).select_related("player"):
        if reminder.player != opener:
            outbox.tell(reminder.player, messages.reminder(group), expires_at=now + scaled(600))
    group.reminders.all().delete()


def join(game: Game, player: Player, now: datetime) -> bool:
    """Seat a player in the lobby.

    False if the player must first press Start in private; they will be seated then.
    """
    if selectors.seat_of(game, player):
        raise Refusal(_("You're already in."))
    if game.participants.count() >= limits.MAX_PLAYERS:
        raise Refusal(_("The game is full: {limit} players.").format(limit=limits.MAX_PLAYERS))
    _seat(game, player)
    refresh(game, now)
    return player.reachable


def leave(game: Game, player: Player, now: datetime) -> bool:
    was_awaited = game.awaited.filter(pk=player.pk).exists()
    game.awaited.remove(player)
    was_seated = bool(game.participants.filter(player=player).delete()[0])
    if was_seated or was_awaited:
        refresh(game, now)
    return was_seated or was_awaited


def extend(game: Game, now: datetime) -> None:
    if game.lobby_seconds + limits.LOBBY_EXTENSION_S > limits.LONGEST_LOBBY_S:
        raise Refusal(_("The lobby can't be extended any more."))
    assert game.due_at
    game.lobby_seconds += limits.LOBBY_EXTENSION_S
    phases.enter(game, Phase.LOBBY, until=game.due_at + scaled(limits.LOBBY_EXTENSION_S), now=now)
    refresh(game, now)


def refresh(game: Game, now: datetime) -> None:
    stock = selectors.stock(game, selectors.lobby_settings(game))
    ways = ways_out.of(game, stock)
    text, buttons = messages.open_lobby(game, selectors.seats(game), stock, now, ways)
    if game.lobby_message:
        outbox.edit(game.lobby_message, text, buttons=buttons)
    else:
        game.lobby_message = outbox.send(game.address, text, buttons=buttons)
        game.save(update_fields=["lobby_message"])


def choose_own_photos(game: Game, now: datetime) -> None:
    """Allow the players' own photos, in this lobby and until an administrator turns it off."""
    roster.change(game.group, own_photos=True)
    roster.change(game, practice=False)
    refresh(game, now)


def choose_practice(game: Game, now: datetime) -> None:
    if not ways_out.practice_rounds(game):
        raise Refusal(messages.library_is_short())
    if not ways_out.of(game, selectors.stock(game, selectors.lobby_settings(game))).practice:
        raise Refusal(messages.enough_photos())
    roster.change(game, practice=True)
    refresh(game, now)


def start_early(game: Game, now: datetime) -> None:
    if game.participants.count() < limits.MIN_PLAYERS:
        raise Refusal(messages.needs_players())
    close(game, now)


def close(game: Game, now: datetime) -> None:
    settings = selectors.lobby_settings(game)
    stock = selectors.stock(game, settings)
    ways = ways_out.of(game, stock)
    if game.participants.count() < limits.MIN_PLAYERS:
        cancel(game, now)
        outbox.send(game.address, messages.nobody_came())
    elif ways.practising:
        start_practice(game, now)
    elif stock.playable < limits.MIN_PHOTOS:
        ways = ways._replace(own_photos=stock.playable_with_own >= limits.MIN_PHOTOS)
        game.own_photos_offered = ways.own_photos or ways.practice
        cancel(game, now)
        text, buttons = messages.too_few_photos(game, stock, ways)
        outbox.send(game.address, text, buttons=buttons)
    else:
        _start_on_the_bank(game, settings, stock, now)


def cancel(game: Game, now: datetime) -> None:
    phases.end(game, Phase.CANCELLED, now=now)
    _retire_message(game)


def call_off(game: Game, now: datetime) -> None:
    """End a game in any phase, with no points for anyone."""
    if game.phase == Phase.LOBBY:
        cancel(game, now)
    else:
        endings.abort(game, now)


def start_with_own_photos(game: Game, now: datetime) -> None:
    """Start a lobby that closed for want of photos, and remember the choice."""
    _revive(game, now)
    settings = game.settings | {"own_photos": True}
    stock = selectors.stock(game, settings)
    if stock.playable < limits.MIN_PHOTOS:
        raise Refusal(messages.needs_photos(stock))
    roster.change(game.group, own_photos=True)
    _start_on_the_bank(game, settings, stock, now)


def start_practice(game: Game, now: datetime) -> None:
    """Start a lobby on the library, even one that has closed for want of photos."""
    if game.ended_at:
        _revive(game, now)
    game.practice, game.rounds_planned = True, ways_out.practice_rounds(game)
    if not game.rounds_planned:
        raise Refusal(messages.library_is_short())
    _start(game, game.settings, now)


def _revive(game: Game, now: datetime) -> None:
    """With those of its players who remain."""
    expired = not game.ended_at or now - game.ended_at > scaled(limits.OWN_PHOTOS_OFFER_S)
    if not game.own_photos_offered or expired or game.group.games.filter(pk__gt=game.pk).exists():
        raise StaleButton
    members = game.group.memberships.filter(present=True, player__reachable=True)
    game.participants.exclude(player__in=members.values("player")).delete()
    if game.participants.count() < limits.MIN_PLAYERS:
        raise Refusal(messages.needs_players())
    game.ended_at, game.own_photos_offered = None, False


def _seat(game: Game, player: Player) -> None:
    if player.reachable:
        game.participants.create(player=player)
        game.awaited.remove(player)
    else:
        game.awaited.add(player)


def _start_on_the_bank(
    game: Game, settings: GroupSettings, stock: selectors.Stock, now: datetime
) -> None:
    game.practice, game.rounds_planned = False, min(settings["rounds"], stock.playable)
    _start(game, settings, now)


def _start(game: Game, settings: GroupSettings, now: datetime) -> None:
    mode = modes.choose(settings, game.participants.count())
    game.mode, game.played_with, game.started_at = mode.key, settings, now
    _tell_namesakes_apart(game)
    _retire_message(game)
    mode.game_started(game)
    signals.game_started.send(Game, game=game, now=now)
    if not modes.of(game).prologue(game, now):
        rounds.begin(game, now)


def _tell_namesakes_apart(game: Game) -> None:
    game.save(update_fields=["started_at"])  # which makes its players count among the group's
    numbers = namesakes.numbers(game.group)
    for seat in game.participants.all():
        if numbers.get(seat.player_id, 1) > 1:
            seat.namesake = numbers[seat.player_id]
            seat.save(update_fields=["namesake"])


def _retire_message(game: Game) -> None:
    game.awaited.clear()
    if game.lobby_message:
        outbox.edit(game.lobby_message, messages.closed_lobby(game, selectors.seats(game)))
