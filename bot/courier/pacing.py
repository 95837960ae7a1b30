"""Telegram's rate limits, kept on our side so that we are seldom told to wait."""

from collections import deque
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.durations import scaled
from bot.models import Lane

# What people read, and so what has an order and a rate.
VISIBLE = frozenset({Lane.ROUND, Lane.MESSAGE, Lane.EDIT})


class Limit(NamedTuple):
    calls: int
    seconds: float


OVERALL = Limit(30, 1)
PER_CHAT = Limit(4, 4)
PER_GROUP = {
    Lane.ROUND: Limit(20, 60),
    # Replies leave a round its share of the minute, however much people type.
    Lane.MESSAGE: Limit(13, 60),
    Lane.EDIT: Limit(20, 60),
}


class Pacer:
    def __init__(self) -> None:
        self._recent: dict[tuple[object, ...], deque[datetime]] = {}
        self._paused: dict[tuple[int, Lane | None], datetime] = {}

    def allows(self, chat_id: int, lane: Lane, now: datetime) -> bool:
        if any(self._paused.get((chat_id, scope), now) > now for scope in (None, lane)):
            return False
        return all(
            len(recent := self._recent.get(counter, ())) < limit.calls
            or recent[-limit.calls] <= now - scaled(limit.seconds)
            for counter, limit in _limits(chat_id, lane)
        )

    def count(self, chat_id: int, lane: Lane, now: datetime) -> None:
        for counter, _ in _limits(chat_id, lane):
            self._recent.setdefault(counter, deque(maxlen=OVERALL.calls)).append(now)

    def pause(self, chat_id: int, lane: Lane, *, until: datetime) -> None:
        """Hold a chat back. Trouble with a reaction, say, holds back no message."""
        self._paused[chat_id, None if lane in VISIBLE else lane] = until

    def forget_idle_chats(self, now: datetime) -> None:
        horizon = now - scaled(60) - timedelta(seconds=1)
        self._recent = {key: times for key, times in self._recent.items() if times[-1] > horizon}
        self._paused = {key: until for key, until in self._paused.items() if until > now}


def _limits(chat_id: int, lane: Lane) -> list[tuple[tuple[object, ...], Limit]]:
    if lane not in VISIBLE:
        return []
    limits: list[tuple[tuple[object, ...], Limit]] = [((), OVERALL), ((chat_id,), PER_CHAT)]
    if chat_id < 0:
        limits.append(((chat_id, lane is Lane.EDIT), PER_GROUP[lane]))
    return limits
