import math
import time
from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer

SCAN_EVERY_S = 5


class InMemoryLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """Channels' own layer, less its scan of every channel and its tasks for each message."""

    _scanned_at = -math.inf

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        self.require_valid_group_name(group)
        self._clean_expired()
        for channel in list(self.groups.get(group, ())):
            with suppress(ChannelFull):
                await self.send(channel, message)

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._scanned_at + SCAN_EVERY_S:
            self._scanned_at = time.monotonic()
            super()._clean_expired()
