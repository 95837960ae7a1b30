"""Limits on how often. An address's counts are in the cache, which web processes share."""

import ipaddress
import math
import time
from dataclasses import dataclass

from django.core.cache import cache

from tomapan import limits


@dataclass(frozen=True)
class Allowance:
    name: str
    most: int
    window_s: int

    def is_spent(self, address: str) -> bool:
        return bool(cache.get(self._key(address), 0) >= self.most)

    def spend(self, address: str) -> None:
        key = self._key(address)
        cache.add(key, 0, self.window_s)
        try:
            cache.incr(key)
        except ValueError:  # the window ended between the two calls
            cache.add(key, 1, self.window_s)

    def _key(self, address: str) -> str:
        return f"tomapan:{self.name}:{subscriber(address)}"


NEW_ROOMS = Allowance("rooms", limits.ROOMS_PER_HOUR, 3600)
WRONG_CODES = Allowance("codes", limits.WRONG_CODES_PER_10_MIN, 600)


def subscriber(address: str) -> str:
    """The key that an address is counted under: for IPv6, the /64 that a subscriber has."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


class Pace:
    """One socket's token bucket."""

    def __init__(self, now_s: float) -> None:
        self._tokens = float(limits.MESSAGE_BURST)
        self.last_heard_s = now_s

    def allows(self, now_s: float) -> bool:
        earned = (now_s - self.last_heard_s) * limits.MESSAGES_PER_S
        self._tokens = min(self._tokens + earned, limits.MESSAGE_BURST) - 1
        self.last_heard_s = now_s
        return self._tokens >= 0

    def refund(self) -> None:
        self._tokens += 1


class Seldom:
    """Allows a warning once a minute at most, so that refusals cannot flood the log."""

    def __init__(self) -> None:
        self._next_s = -math.inf

    def is_due(self) -> bool:
        if due := time.monotonic() >= self._next_s:
            self._next_s = time.monotonic() + 60
        return due
