"""Practising alone. The private chat stands in for a group, so the game is like any other."""

from datetime import datetime

from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from bot import locks, outbox
from bot.context import Refusal
from bot.messages import no_known_group
from bot.models import Group, Player
from bot.selectors import current_memberships
from bot.services import roster
from games.messages import lobby as messages
from games.models import Game
from games.services import clock, lobby


def chat_of(player: Player) -> Group | None:
    """The `Group` row that stands for a player's private chat; None until they first practise."""
    return Group.with_private_chats.filter(chat_id=player.telegram_id).first()


def start(player: Player, *, now: datetime) -> None:
    """Start a practice game in the player's private chat, in the active language."""
    if settings.APPROVE_GROUPS and not current_memberships(player).exists():
        raise Refusal(no_known_group())
    # Locked, since a game that does not exist yet cannot be.
    chat, _created = locks.locked_groups().get_or_create(
        chat_id=player.telegram_id, defaults={"bot_is_member": False}
    )
    with clock.active_game(group=chat, now=now) as running:
        if running:
            raise Refusal(messages.already_practising())
    roster.change(chat, title=_("Practice"), language=get_language())
    game = Game.objects.create(
        group=chat, opener=player, played_with=chat.settings, opened_at=now, moved_at=now
    )
    game.participants.create(player=player)
    outbox.send(game.address, messages.practising_alone())
    lobby.start_practice(game, now)
