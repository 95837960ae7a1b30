"""Keeping the demo away from the real Telegram, and removing it."""

from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from bot.models import Group, Identity, Outgoing, Player
from games import selectors
from games.models import Phase
from games.services import endings, phases
from photobank.models import Photo, Upload
from playground.demo.storage import Store
from playground.ids import BOT_ID, in_playground


class Removed(NamedTuple):
    groups: int
    players: int
    photos: int


@transaction.atomic
def quieten() -> None:
    """Leave the demo nothing to say. Call it before a bot with a real token starts."""
    now = timezone.now()
    for game in selectors.active_games().filter(in_playground("group__chat_id")):
        if game.started_at:
            endings.abort(game, now)
        else:
            phases.end(game, Phase.CANCELLED, now=now)
    # Later timers, such as the sources' pay and the monthly awards, then have nobody to tell.
    Group.objects.filter(in_playground("chat_id")).update(bot_is_member=False)
    Player.objects.filter(in_playground("telegram_id")).update(reachable=False)
    Upload.objects.filter(in_playground("player__telegram_id")).update(state=Upload.State.DONE)
    waiting = Outgoing.objects.filter(in_playground("chat_id"), state=Outgoing.State.PENDING)
    waiting.update(state=Outgoing.State.DROPPED, params={}, finished_at=now)
    Identity.objects.filter(telegram_id=BOT_ID).delete()


def remove() -> Removed:
    """Delete the demo's chats, rows and photos. Raises `InUseError` while it is being served."""
    Store().remove()
    groups = Group.objects.filter(in_playground("chat_id"))
    players = Player.objects.filter(in_playground("telegram_id"))
    photos = list(Photo.objects.filter(group__in=groups))
    removed = Removed(groups.count(), players.count(), len(photos))
    with transaction.atomic():
        quieten()
        groups.delete()
        players.delete()
        Outgoing.objects.filter(in_playground("chat_id")).delete()
    for photo in photos:
        photo.image.delete(save=False)
    return removed
