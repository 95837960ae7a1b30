"""Groups that are ready to play. One is set up through the bot, and the rest are its copies."""

import random
from dataclasses import dataclass
from typing import Any

PLAYERS = 8
PHOTOS = 5
# The middle of Spain, so that every map has land and towns to draw.
LATITUDES, LONGITUDES = (37.5, 42.5), (-6.5, -1.5)
# Run by the server's own `shell`, whose command line would not hold the ids.
SEED = """
import json, pathlib
from benchmarks.punctuality.groups import copy_rows
copy_rows(json.loads(pathlib.Path("groups.json").read_text()), topos_mode={topos_mode})
"""


@dataclass
class Table:
    """A group as the Bot API server knows it. All of its photos are of one place."""

    group: Any
    players: list[Any]
    place: tuple[float, float]


def gather(telegram: Any, server: Any, count: int, *, topos_mode: bool) -> list[Table]:
    import json

    from playground.botapi.state import Membership
    from tests.cast import SEVILLA
    from tests.live import LiveGroup

    LiveGroup(telegram, ["Ana"], [SEVILLA] * PHOTOS)
    rng, tables = random.Random(1), []
    for _ in range(count):
        players = [telegram.user(f"Player {number}") for number in range(PLAYERS)]
        group = telegram.group("Amigos", players[0], players[1:])
        group.record.members[telegram.bot.id] = Membership("administrator", can_delete=True)
        for player in players:
            player.private.record.members[telegram.bot.id] = Membership("member")
        tables.append(Table(group, players, (rng.uniform(*LATITUDES), rng.uniform(*LONGITUDES))))
    rows = [(each.group.id, [player.id for player in each.players], each.place) for each in tables]
    (server.folder / "groups.json").write_text(json.dumps(rows))
    seeding = server.manage("shell", "-c", SEED.format(topos_mode=topos_mode))
    if seeding.returncode:
        raise RuntimeError(seeding.stderr)
    return tables


def copy_rows(rows: list[tuple[int, list[int], list[float]]], *, topos_mode: bool) -> None:
    from django.db import transaction

    from bot.models import Group, Membership, Player
    from photobank.models import Photo

    group, photos = Group.objects.get(), list(Photo.objects.all())
    for chat_id, telegram_ids, (lat, lon) in rows:
        with transaction.atomic():
            group.pk, group.chat_id, group.topos_mode = None, chat_id, topos_mode
            group.save()
            players = Player.objects.bulk_create(
                Player(telegram_id=each, name=f"Player {number}", reachable=True)
                for number, each in enumerate(telegram_ids)
            )
            Membership.objects.bulk_create(
                Membership(group=group, player=each) for each in [*players, photos[0].source]
            )
            for photo in photos:
                photo.pk, photo.group, photo.lat, photo.lon = None, group, lat, lon
            Photo.objects.bulk_create(photos)
