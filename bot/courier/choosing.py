"""Which of the outbox's waiting rows go next."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from datetime import datetime

from bot import api
from bot.courier.ledger import Waiting
from bot.courier.pacing import VISIBLE, Pacer
from bot.models import Lane


def choose(
    rows: Mapping[int, Waiting],
    *,
    busy: Collection[Waiting],
    pacer: Pacer,
    now: datetime,
    steady_now: datetime,
    drawing: int = 0,
) -> Iterator[Waiting]:
    """The rows to start on beside the `busy` ones, most urgent first, each counted by `pacer`.

    An expired row is among them, since ending it is the delivery's work, and is not counted.
    `drawing` is how many of the busy ones await a picture, and so hold no connection.
    """
    free = api.CONNECTIONS - len(busy) + drawing
    in_a_round: set[int] = set()
    for row in sorted(_candidates(rows, busy, pacer, now, steady_now), key=lambda row: row.lane):
        if free <= 0:
            return
        if row.has_expired(now):
            yield row
        elif row.lane is Lane.REACTION and row.chat_id in in_a_round:
            continue
        elif pacer.allows(row.chat_id, row.lane, steady_now):
            pacer.count(row.chat_id, row.lane, steady_now)
            free -= 1
            if row.lane is Lane.ROUND:
                in_a_round.add(row.chat_id)
            yield row


def _candidates(
    rows: Mapping[int, Waiting],
    busy: Collection[Waiting],
    pacer: Pacer,
    now: datetime,
    steady_now: datetime,
) -> Iterator[Waiting]:
    """One visible row per chat, the oldest, unless its own lane has used up its share.

    The pacer is asked about few rows however many wait: no lane offers more than could go at once.
    """
    taken = {row.pk for row in busy}
    occupied = {row.chat_id for row in busy if row.lane in VISIBLE}
    in_a_round = {row.chat_id for row in busy if row.lane is Lane.ROUND}
    open_lanes = {lane for lane in Lane if pacer.has_room(lane, steady_now)}
    held_back = {(chat_id, Lane.REACTION) for chat_id in in_a_round}
    offered: Counter[Lane] = Counter()
    for row in rows.values():
        pk, chat_id, lane, expires_at, original_id = row
        if expires_at and expires_at <= now:
            if pk not in taken:
                yield row
            continue
        if lane not in open_lanes or pk in taken or (chat_id, lane) in held_back:
            continue
        if lane in VISIBLE and (chat_id in occupied or original_id in rows):
            continue
        if not pacer.allows(chat_id, lane, steady_now):
            held_back.add((chat_id, lane))
            continue
        if lane in VISIBLE:
            occupied.add(chat_id)
        offered[lane] += 1
        if offered[lane] == api.CONNECTIONS:
            open_lanes.remove(lane)
        yield row
