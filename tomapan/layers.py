import math
import time
from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer

SCAN_EVERY_S = 5


class InMemoryLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """Channels' own layer, which otherwise scans every channel for each message."""

    _scanned_at = -math.inf

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._scanned_at + SCAN_EVERY_S:
            self._scanned_at = time.monotonic()
            super()._clean_expired()

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        """Without a task for each member. One who is too far behind finds the gap and asks."""
        for channel in list(self.groups.get(group, ())):
            with suppress(ChannelFull):
                await self.send(channel, message)
