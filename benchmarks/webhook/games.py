"""Games with their guesses open, put straight into the database, and guesses for them."""

import itertools
import json
import time
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from bot.models import Group, Membership, Player
from games.models import Game, Participant, Phase
from games.rules import limits

_ids = itertools.count(1)


@transaction.atomic
def guesses(count: int) -> list[bytes]:
    """Updates that carry guesses, each from a different player so that none is too soon."""
    players = Player.objects.bulk_create(
        Player(telegram_id=next(_ids), name="Player", reachable=True) for _ in range(count)
    )
    updates = []
    for start in range(0, count, limits.MAX_PLAYERS):
        seated = players[start : start + limits.MAX_PLAYERS]
        group = playing(seated)
        updates += [_guess(group, player) for player in seated]
    return updates


def playing(players: list[Player]) -> Group:
    now = timezone.now()
    group = Group.objects.create(chat_id=-next(_ids), title="Group", is_supergroup=True)
    game = Game.objects.create(
        group=group,
        mode="classic",
        played_with=group.settings,
        phase=Phase.GUESSING,
        opened_at=now,
        moved_at=now,
        due_at=now + timedelta(seconds=limits.GUESSING_S),
    )
    shown_at = now - timedelta(seconds=limits.READING_S + 5)
    game.current_round = game.rounds.create(
        number=1, lat=37.4, lon=-6, sighting_lat=39, sighting_lon=-5, shown_at=shown_at
    )
    game.save()
    Membership.objects.bulk_create(Membership(group=group, player=player) for player in players)
    Participant.objects.bulk_create(Participant(game=game, player=player) for player in players)
    return group


def _guess(group: Group, player: Player) -> bytes:
    message = {
        "message_id": next(_ids),
        "date": int(time.time()),
        "chat": {"id": group.chat_id, "type": "supergroup", "title": group.title},
        "from": {"id": player.telegram_id, "is_bot": False, "first_name": player.name},
        "location": {"latitude": 38.0, "longitude": -5.0},
    }
    return json.dumps({"update_id": next(_ids), "message": message}).encode()
