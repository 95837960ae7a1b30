"""Which relays are alive.

Each keeps a short-lived key in the cache. Without Redis the cache dies with its process, which is
right: there is then one web process, so any other relay is its predecessor.
"""

import math
import secrets
import time
from collections.abc import Collection
from contextlib import suppress

from django.core.cache import cache
from redis import RedisError

from tomapan import limits

BEAT_EVERY_S = 1


class Pulse:
    def __init__(self) -> None:
        self.name = secrets.token_hex(8)
        self._beaten_at = -math.inf

    def beat(self) -> None:
        """Record that this relay is alive.

        After a gap the relay takes a new name, so that its rooms learn of the outage.
        """
        gap = time.monotonic() - self._beaten_at
        if gap < BEAT_EVERY_S / 2:
            return
        self._beaten_at = time.monotonic()
        with suppress(RedisError):
            if gap > limits.OUTAGE_S:
                former, self.name = self.name, secrets.token_hex(8)
                cache.delete(_key(former))
            cache.set(_key(self.name), True, limits.OUTAGE_S)

    def skip(self) -> None:
        """Count as down a relay that could not do its work: to a room, that is the same."""
        self._beaten_at = -math.inf


def dead_among(names: Collection[str]) -> set[str]:
    try:
        alive = cache.get_many(map(_key, names)) if names else {}
    except RedisError:
        return set()
    return {name for name in names if _key(name) not in alive}


def _key(name: str) -> str:
    return f"tomapan:relay:{name}"
