"""What operators mend."""

from collections.abc import Collection
from datetime import datetime

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import translation

from backoffice.models import Action, AuditEntry
from backoffice.selectors import deliveries
from bot import outbox
from bot.models import Group, Outgoing
from bot.services import arrivals
from games import selectors
from games.messages import rounds as messages
from games.services import lobby


@transaction.atomic
def end_game(*, game_id: int, by: User, now: datetime) -> bool:
    """Call a game off; False if it was over.

    Unlike /terminar it plays no due step first, since a step that fails may be why it is stuck.
    """
    game = selectors.active_games().select_for_update().filter(pk=game_id).first()
    if not game:
        return False
    with translation.override(game.settings["language"]):
        lobby.call_off(game, now)
        outbox.send(game.address, messages.stopped(game))
    AuditEntry.objects.create(
        at=now, action=Action.END_GAME, actor=by, group=game.group, data={"game": game.pk}
    )
    return True


@transaction.atomic
def approve_group(*, group_id: int, by: User, now: datetime) -> Group | None:
    """Let a waiting group play, and log it. None if it was not waiting."""
    if group := arrivals.approve(group_id):
        AuditEntry.objects.create(at=now, action=Action.APPROVE_GROUP, actor=by, group=group)
    return group


@transaction.atomic
def retry(*, row_ids: Collection[int], by: User, now: datetime) -> int:
    rows = Outgoing.objects.filter(deliveries.retriable(now), pk__in=row_ids)
    ids = list(rows.select_for_update().values_list("pk", flat=True))
    AuditEntry.objects.bulk_create(
        AuditEntry(at=now, action=Action.RETRY, actor=by, data={"message": pk}) for pk in ids
    )
    return Outgoing.objects.filter(pk__in=ids).update(
        state=Outgoing.State.PENDING, attempts=0, error="", finished_at=None, queued_at=now
    )
