"""A finished game's unguessable key, which opens its breakdown on the web and in private."""

import re

from django.conf import settings
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from games.models import Game, Phase

_KEY = re.compile(r"([0-9]{1,18})-[0-9a-f]{32}")


def key_of(game: Game) -> str:
    # The opening time tells it from a game that is given the same id after a restore.
    signed = f"{game.pk} {game.opened_at.timestamp()}"
    return f"{game.pk}-{salted_hmac('breakdown', signed, algorithm='sha256').hexdigest()[:32]}"


def game_with(key: str) -> Game | None:
    if not (match := _KEY.fullmatch(key)):
        return None
    finished = Game.objects.filter(phase=Phase.FINISHED).select_related("group")
    game = finished.filter(pk=match[1]).first()
    return game if game and constant_time_compare(key, key_of(game)) else None


def public_url(game: Game) -> str | None:
    if not settings.PUBLIC_URL:
        return None
    return f"{settings.PUBLIC_URL}{reverse('breakdown', args=[key_of(game)])}"
