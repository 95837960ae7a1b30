import math
import time

from channels.layers import InMemoryChannelLayer

SCAN_EVERY_S = 5


class InMemoryLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """Channels' own layer, which otherwise scans every channel for each message."""

    _scanned_at = -math.inf

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._scanned_at + SCAN_EVERY_S:
            self._scanned_at = time.monotonic()
            super()._clean_expired()
