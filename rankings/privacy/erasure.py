"""Forgetting a player. What is left of them in others' games has no name, id or position."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.apps import apps
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from bot import locks, outbox
from bot.models import Group, Player
from bot.models.names import ERASED_IDS_BELOW
from daily import privacy as dailies
from games.models import Guess, Phase, Result, Round
from games.rules import draw
from games.services import clock, endings, lobby, rounds, solo
from photobank import bars
from rankings.privacy import inventory, queues
from rankings.privacy.files import delete_on_commit
from rankings.selectors import people
from roles.rules.reports import Kind


@transaction.atomic
def erase(player: Player, *, now: datetime) -> None:
    """Erase a player at once, even in mid-game. If they come back, they are a new player."""
    groups = list(people.groups_with_a_trace_of(player))
    game_ids = _lock(groups, now)
    if alone := solo.chat_of(player):
        locks.lock_group_and_game(alone.pk)
    alias = _("Anonymous")
    files = _stored_files(player)
    bars.keep(player)

    # First, so that whatever the games go on to say already uses the alias.
    Player.objects.filter(pk=player.pk).update(
        name=alias, telegram_id=ERASED_IDS_BELOW - player.pk, reachable=False
    )
    _erase_positions(player)
    files += dailies.erase(player, now)
    # The reason for removing a photo is free text about it, and may name them.
    _rows("backoffice.AuditEntry.photo__source", player).update(data={})
    for column in inventory.DELETED:
        _rows(column, player).delete()
    for game_id in game_ids:
        _carry_on_without(player, game_id, now)

    outbox.forget_chat(player.telegram_id)
    queues.drop_attachments(files)
    queues.drop_maps(player, now=now)
    if alone:
        alone.delete()  # nobody else's results rest on those games
    queues.scrub_outbox(player, groups, alias)
    queues.drop_jobs(player)
    for name in files:
        delete_on_commit(default_storage.delete, name)
    if not _is_in_a_record(player):
        Player.objects.filter(pk=player.pk).delete()


def _lock(groups: Sequence[Group], now: datetime) -> list[int]:
    """Lock each group and its game, and return the games that are still going on."""
    game_ids = []
    for group in groups:
        locks.lock_group(group.pk)
        with clock.active_game(group=group, now=now) as game:
            game_ids += [game.pk] if game else []
    return game_ids


def _erase_positions(player: Player) -> None:
    guesses = Guess.objects.filter(participant__player=player)
    # A guess with no position cannot be scored: they sit through the running round in silence.
    guesses.filter(round__state=Round.State.RUNNING).delete()
    guesses.update(lat=None, lon=None, chat_id=0)
    Result.objects.filter(participant__player=player).update(country="")
    # The place of a round was announced, to about 100 m. Nothing else about its photo was.
    given = Round.objects.filter(source=player)
    given.update(altitude_m=None, taken_date=None, taken_time=None)
    for round_ in given.exclude(state=Round.State.RUNNING):
        announced = draw.rounded(round_.point)
        Round.objects.filter(pk=round_.pk).update(lat=announced.lat, lon=announced.lon)
        round_.reports.filter(kind=Kind.FORENSIC).update(content={})
        round_.claims.filter(kind=Kind.FORENSIC).update(content={})


def _carry_on_without(player: Player, game_id: int, now: datetime) -> None:
    with clock.active_game(pk=game_id, now=now) as game:
        if game and game.phase == Phase.LOBBY:
            if not lobby.leave(game, player, now):
                lobby.refresh(game, now)  # the bank may have shrunk
        elif game and game.phase == Phase.SENDING and game.round.source_id == player.pk:
            endings.void_round(game, now)
            clock.take_step(game, rounds.begin, now)


def _stored_files(player: Player) -> list[str]:
    names = []
    for column, owner in inventory.FILES.items():
        label, _dot, field = column.rpartition(".")
        rows = _rows(f"{label}.{owner}", player).exclude(**{field: ""})
        names += list(rows.values_list(field, flat=True))
        rows.update(**{field: ""})
    return names


def _rows(column: str, player: Player) -> QuerySet[Any]:
    app, model, lookup = column.split(".")
    return QuerySet(apps.get_model(app, model)).filter(**{lookup: player})


def _is_in_a_record(player: Player) -> bool:
    rounds_known = Round.objects.filter(Q(source=player) | Q(insiders=player))
    return any(
        rows.exists() for rows in (player.participations, player.daily_entries, rounds_known)
    )
