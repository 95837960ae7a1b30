"""Telegram's rate limits, kept on our side so that we are seldom told to wait."""

import math
from collections import deque
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings

from bot.durations import scaled
from bot.models import Lane

# What people read, and so what has an order and a rate.
VISIBLE = frozenset({Lane.ROUND, Lane.MESSAGE, Lane.EDIT, Lane.BULK})


class Limit(NamedTuple):
    calls: int
    seconds: float


# Lanes count together, but replies stop short of the limits, so that however much people type,
# a round's next message can go at once. Bulk stops shorter still, and so leaves room for edits.
OVERALL = {
    Lane.ROUND: Limit(30, 1),
    Lane.MESSAGE: Limit(24, 1),
    Lane.EDIT: Limit(18, 1),
    Lane.BULK: Limit(14, 1),
}
PER_PERSON = Limit(4, 5)
PER_PERSON_IN_A_ROUND = Limit(5, 5)
PER_GROUP = {
    Lane.ROUND: (Limit(5, 5), Limit(20, 60)),
    Lane.MESSAGE: (Limit(3, 5), Limit(13, 60)),
    Lane.EDIT: (Limit(3, 3), Limit(20, 60)),
    Lane.BULK: (Limit(3, 5), Limit(13, 60)),
}
REMEMBERED = OVERALL[Lane.ROUND].calls
# These post nothing in the chat, so its flood wait is not theirs.
ASIDE = frozenset({Lane.ANSWER, Lane.ERRAND})


class Pacer:
    """Decides when a chat may be written to. Its times must come from a clock that never jumps."""

    def __init__(self) -> None:
        share = settings.TELEGRAM_MESSAGES_PER_SECOND / OVERALL[Lane.ROUND].calls
        self._overall = {
            lane: Limit(math.ceil(share * limit.calls), limit.seconds)
            for lane, limit in OVERALL.items()
        }
        self._recent: dict[tuple[object, ...], deque[datetime]] = {}
        self._paused: dict[tuple[int, Lane | None], datetime] = {}

    def allows(self, chat_id: int, lane: Lane, now: datetime) -> bool:
        scopes = (lane,) if lane in ASIDE else (None, lane)
        if any(self._paused.get((chat_id, scope), now) > now for scope in scopes):
            return False
        return all(self._is_under(*each, now) for each in self._limits(chat_id, lane))

    def has_room(self, lane: Lane, now: datetime) -> bool:
        """Whether the limit that all chats share lets this lane send anything."""
        return lane not in VISIBLE or self._is_under((), self._overall[lane], now)

    def count(self, chat_id: int, lane: Lane, now: datetime) -> None:
        remembered = max(REMEMBERED, self._overall[Lane.ROUND].calls)
        for counter in {counter for counter, _ in self._limits(chat_id, lane)}:
            self._recent.setdefault(counter, deque(maxlen=remembered)).append(now)

    def uncount(self, chat_id: int, lane: Lane, counted_at: datetime) -> None:
        """Take back a call that was counted, and then not made."""
        for counter in {counter for counter, _ in self._limits(chat_id, lane)}:
            if counted_at in self._recent.get(counter, ()):
                self._recent[counter].remove(counted_at)

    def pause(self, chat_id: int, lane: Lane, *, until: datetime) -> None:
        """Hold a chat back. Trouble with a reaction, say, holds back no message."""
        scope = chat_id, None if lane in VISIBLE else lane
        self._paused[scope] = max(until, self._paused.get(scope, until))

    def forget_idle_chats(self, now: datetime) -> None:
        horizon = now - scaled(60) - timedelta(seconds=1)
        self._recent = {key: at for key, at in self._recent.items() if at and at[-1] > horizon}
        self._paused = {key: until for key, until in self._paused.items() if until > now}

    def _is_under(self, counter: tuple[object, ...], limit: Limit, now: datetime) -> bool:
        recent = self._recent.get(counter, ())
        return len(recent) < limit.calls or recent[-limit.calls] <= now - scaled(limit.seconds)

    def _limits(self, chat_id: int, lane: Lane) -> list[tuple[tuple[object, ...], Limit]]:
        if lane not in VISIBLE:
            return []
        overall = ((), self._overall[lane])
        if chat_id > 0:
            own = PER_PERSON_IN_A_ROUND if lane is Lane.ROUND else PER_PERSON
            return [overall, ((chat_id,), own)]
        return [overall, *(((chat_id, lane is Lane.EDIT), limit) for limit in PER_GROUP[lane])]
