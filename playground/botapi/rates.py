"""Telegram's flood limits, as far as they are published."""

import math
from collections import defaultdict, deque
from typing import Literal

from playground.botapi.errors import FloodError
from playground.botapi.state import ChatRecord

CHAT_INTERVAL = 1
CHAT_BURST = 5
PER_GROUP = (20, 60)  # calls, seconds; messages and edits are counted apart
OVERALL = (30, 1)
ROUNDING = 1e-6


class RateLimits:
    def __init__(self) -> None:
        self.enforced = False
        self.scale = 1.0
        self._recent: defaultdict[object, deque[float]] = defaultdict(deque)
        self._chat_rested_at: dict[int, float] = {}

    def admit(self, action: Literal["send", "edit"], chat: ChatRecord, now: float) -> None:
        """Count one call, or refuse it without counting it."""
        if not self.enforced:
            return
        windows: dict[object, tuple[int, int]] = {"overall": OVERALL}
        if chat.type != "private":
            windows[action, chat.id] = PER_GROUP
        waits = [self._window_wait(key, *window, now) for key, window in windows.items()]
        interval = CHAT_INTERVAL * self.scale
        rested_at = max(now, self._chat_rested_at.get(chat.id, now))
        if action == "send":
            waits.append(rested_at - now - (CHAT_BURST - 1) * interval)
        if max(waits) > ROUNDING:
            raise FloodError(math.ceil(max(waits) - ROUNDING))
        for key in windows:
            self._recent[key].append(now)
        if action == "send":
            self._chat_rested_at[chat.id] = rested_at + interval

    def _window_wait(self, key: object, calls: int, seconds: int, now: float) -> float:
        recent = self._recent[key]
        while len(recent) > calls:
            recent.popleft()
        return recent[0] + seconds * self.scale - now if len(recent) == calls else 0
