from collections.abc import Callable, Mapping
from datetime import datetime
from random import Random

from django.db import transaction

from bot.models import Group, Player
from games.rules import limits
from medals.services import granting
from photobank.models import Photo
from rankings.history import dates, photos
from rankings.history.draft import Draft
from rankings.history.playing import ClassicGame
from rankings.history.topos import ToposGame
from rankings.rules import months
from rankings.services import awards, counting
from roles.rules import casting
from roles.rules import limits as topos_limits

GAMES_AT_A_TIME = 100
TOPOS_SHARE = 0.7


@transaction.atomic
def generate(
    group: Group,
    *,
    games: int,
    seed: int,
    until: datetime,
    days: int | None = None,
    unplayed: int = 0,
    pictures: bool = False,
    progress: Callable[[int], None] = lambda done: None,
) -> None:
    """Give a group that has never played a past among its members, with rankings and medals.

    No signal is sent and nothing is posted. Without `pictures`, photos have no file.
    """
    members = Player.objects.filter(memberships__group=group, memberships__present=True)
    rng = Random(seed)
    skills = {player: rng.random() for player in members.order_by("pk")}
    if len(skills) < limits.MIN_PLAYERS:
        raise ValueError(f"A history needs a group of at least {limits.MIN_PLAYERS} players.")
    if group.games.filter(started_at__isnull=False).exists():
        raise ValueError("That group has played already, and its record is left as it is.")
    days = days or dates.usual_days(games)
    openings = dates.openings(games, days=days, until=until, zone=group.time_zone, rng=rng)

    draft, given = Draft(), list[Photo]()
    for done, opened_at in enumerate(openings, start=1):
        game = _new_game(group, skills, draft, rng)
        game.play(opened_at)
        given += [round_.photo for round_ in game.rounds if round_.photo]
        if done % GAMES_AT_A_TIME == 0 or done == games:
            _save(draft, given if pictures else [])
            given = []
            progress(done)
    bank = [
        draft.add(photos.new_photo(group, source, before=until, rng=rng))
        for source in rng.choices(list(skills), k=unplayed)
    ]
    _save(draft, bank if pictures else [])

    counting.catch_up(group)
    granting.backfill(group)
    past = group.months.filter(month__lt=months.month_at(until, group.time_zone))
    past.update(awarded_at=until)
    awards.set_timer(until)


def _new_game(
    group: Group, skills: Mapping[Player, float], draft: Draft, rng: Random
) -> ClassicGame:
    most = min(len(skills), limits.MAX_PLAYERS)
    size = round(rng.triangular(limits.MIN_PLAYERS - 0.49, most + 0.49, min(5, most)))
    # The first members are the keenest.
    keenness = {player: rng.random() * (index + 6) for index, player in enumerate(skills)}
    players = sorted(skills, key=keenness.__getitem__)[:size]
    is_topos = _allows_topos(group, size, members=len(skills)) and rng.random() < TOPOS_SHARE
    return (ToposGame if is_topos else ClassicGame)(group, players, skills, draft=draft, rng=rng)


def _allows_topos(group: Group, size: int, *, members: int) -> bool:
    """It takes enough players, and somebody whose photos they may play."""
    if not group.topos_mode or size < topos_limits.MIN_PLAYERS:
        return False
    return size < members or casting.lineup(size, group.settings).agents > topos_limits.MIN_AGENTS


def _save(draft: Draft, needing_pictures: list[Photo]) -> None:
    for photo in needing_pictures:
        photos.give_picture(photo)
    draft.save()
