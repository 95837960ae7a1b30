from collections.abc import Sequence
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.keyboards import Button, Keyboard, button
from bot.messages import bank_button
from bot.models import Group
from bot.text import fill, lines, listed, number, paragraphs, shorten
from games.messages.units import time_left
from games.models import Game, Participant
from games.rules import limits
from games.selectors import Stock


def open_lobby(
    game: Game, players: Sequence[Participant], stock: Stock, now: datetime
) -> tuple[str, Keyboard]:
    assert game.due_at
    awaited = listed(game.awaited.order_by("pk")[: limits.MAX_PLAYERS])
    text = paragraphs(
        fill(
            _("🕵️ <b>New manhunt!</b> We set off in {time}. Who's in?"),
            time=time_left(game.due_at - now),
        ),
        lines(
            _players(players),
            fill(
                _("⏳ {names}: press «Join» and then Start to come in."),
                names=shorten(awaited, 300),
            )
            if awaited
            else None,
            _("📷 Photos in the bank: {count}").format(count=number(stock.total)),
        ),
        f"⚠️ {needs_photos(stock)}" if stock.playable < limits.MIN_PHOTOS else None,
    )
    return text, [[join_button(game)]]


def closed_lobby(game: Game, players: Sequence[Participant]) -> str:
    if not game.started_at:
        return _("🕵️ This lobby has closed.")
    return lines(fill(_("🕵️ <b>The manhunt is on.</b>")), _players(players))


def join_button(game: Game) -> Button:
    return button(_("Join"), "join", game.pk)


def joined(group: Group) -> str:
    return fill(_("✅ You're in! Go back to «{group}»: we start shortly."), group=group.title)


def lobby_has_closed() -> str:
    return _("That lobby has closed. With /avisame in the group I'll tell you about the next one.")


def extended(game: Game, now: datetime) -> str:
    assert game.due_at
    return _("⏳ A little longer: we set off in {time}.").format(time=time_left(game.due_at - now))


def reminder(group: Group) -> str:
    return fill(_("🔔 A lobby has just opened in «{group}». Hurry!"), group=group.title)


def needs_players() -> str:
    return _("It takes at least {count} players.").format(count=limits.MIN_PLAYERS)


def nobody_came() -> str:
    return " ".join([needs_players(), _("The lobby has closed; try /jugar again later.")])


def needs_photos(stock: Stock) -> str:
    if stock.total < limits.MIN_PHOTOS:
        text = _("The bank needs at least {needed} photos. Send me some in private.")
    elif not stock.playable:
        text = _("No photo can be played: they all belong to someone who is playing.")
    else:
        text = ngettext(
            "Only {playable} photo can be played, and we need {needed}: "
            "the rest belong to someone who is playing.",
            "Only {playable} photos can be played, and we need {needed}: "
            "the rest belong to someone who is playing.",
            stock.playable,
        )
    return text.format(playable=stock.playable, needed=limits.MIN_PHOTOS)


def too_few_photos(game: Game, stock: Stock) -> tuple[str, Keyboard]:
    refusal = " ".join([_("📷 We can't start."), needs_photos(stock)])
    send_photos = [bank_button(game.group)]
    if not game.own_photos_offered:
        return refusal, [send_photos]
    offer = _("You can play with them anyway: whoever gave the photo sits that round out.")
    start = button(_("▶️ Play with own photos"), "own", game.pk)
    return paragraphs(refusal, offer), [[start], send_photos]


def playing_own_photos() -> str:
    return _("📷 We play with own photos: whoever gave the photo sits that round out.")


def _players(players: Sequence[Participant]) -> str:
    if not players:
        return _("👥 Nobody yet")
    return _("👥 Players ({count}): {names}").format(count=len(players), names=listed(players))
