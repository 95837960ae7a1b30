"""The app's precompiled queries; see `bot.prepared`."""

from datetime import datetime
from typing import Any

from django.db.models import F, Q, QuerySet

from bot import prepared
from bot.models import Group, Heartbeat, Lane, Membership, Outgoing, Player

State = Outgoing.State
WAITING = ("pk", "chat_id", "lane", "expires_at", "original_id")


@prepared.Select
def membership(chat_id: int, telegram_id: int) -> QuerySet[Membership]:
    known = Membership.objects.select_related("group", "player")
    return known.filter(group__chat_id=chat_id, player__telegram_id=telegram_id)


@prepared.Select
def current_memberships(player: int) -> QuerySet[Membership]:
    present = Membership.objects.filter(player=player, present=True)
    return (
        present.filter(group__bot_is_member=True, group__approved=True)
        .select_related("group")
        .order_by(F("chosen_at").desc(nulls_last=True), "pk")
    )


@prepared.Select
def group_at(chat_id: int) -> QuerySet[Group]:
    return Group.objects.filter(Q(chat_id=chat_id) | Q(former_chat_id=chat_id)).order_by("pk")


@prepared.Select
def player(telegram_id: int) -> QuerySet[Player]:
    return Player.objects.filter(telegram_id=telegram_id)


@prepared.Select
def waiting_after(pk: int) -> QuerySet[Outgoing, Any]:
    return Outgoing.objects.filter(state=State.PENDING, pk__gt=pk).values_list(*WAITING)


@prepared.Select
def waiting_in(chat_ids: list[int], last: int) -> QuerySet[Outgoing, Any]:
    rows = Outgoing.objects.filter(state=State.PENDING, chat_id__in=chat_ids, pk__lte=last)
    return rows.values_list("pk", "lane")


@prepared.Select
def waiting_row(pk: int) -> QuerySet[Outgoing]:
    return Outgoing.objects.filter(pk=pk, state=State.PENDING)


@prepared.Change
def drop_row(pk: int) -> prepared.Edit:
    return _dropping(pk=pk)


@prepared.Change
def drop_edits_of(original: int) -> prepared.Edit:
    return _dropping(original=original)


@prepared.Change
def drop_edits_to(chat_id: int, message_id: int) -> prepared.Edit:
    return _dropping(chat_id=chat_id, lane=Lane.EDIT, message_id=message_id)


@prepared.Change
def mark_sent(pks: list[int], now: datetime) -> prepared.Edit:
    return Outgoing.objects.filter(pk__in=pks), {"state": State.SENT, "finished_at": now}


@prepared.Select
def last_beat(part: str) -> QuerySet[Heartbeat, datetime]:
    return Heartbeat.objects.filter(part=part).values_list("beat_at", flat=True)


@prepared.Select
def silent_parts(parts: list[str], since: datetime) -> QuerySet[Heartbeat, str]:
    silent = Heartbeat.objects.filter(part__in=parts, beat_at__lt=since)
    return silent.values_list("part", flat=True)


@prepared.Change
def beat(part: str, now: datetime) -> prepared.Edit:
    return Heartbeat.objects.filter(part=part), {"beat_at": now}


@prepared.Change
def take_lease(
    part: str, holder: str, now: datetime, *, since: datetime, until: datetime
) -> prepared.Edit:
    """Take or renew a lease, unless another holder renewed it between `since` and `until`."""
    free = Q(holder=holder) | Q(holder="") | Q(beat_at__lt=since) | Q(beat_at__gt=until)
    return Heartbeat.objects.filter(free, part=part), {"holder": holder, "beat_at": now}


def _dropping(**lookup: object) -> prepared.Edit:
    rows = Outgoing.objects.filter(state=State.PENDING, **lookup)
    return rows, {"state": State.DROPPED, "params": {}}
