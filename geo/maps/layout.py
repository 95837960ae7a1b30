"""Finding room for labels, so that none covers another."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from geo.maps.viewport import XY

_EDGE = 10
_GAP = 4
_DIRECTIONS = [(math.cos(step * math.pi / 8), math.sin(step * math.pi / 8)) for step in range(16)]
_REACHES = (0, 22, 48, 80, 120, 165, 215, 270, 330, 400, 480, 570, 680, 800)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: XY, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def centre(self) -> XY:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def nearest(self, to: XY) -> XY:
        return min(max(to[0], self.left), self.right), min(max(to[1], self.top), self.bottom)


class Room:
    """A panel's surface, and what is already on it."""

    def __init__(self, width: int, height: int, taken: list[Box]) -> None:
        self.width, self.height, self.taken = width, height, list(taken)

    def claim(self, box: Box) -> bool:
        left, top, right, bottom = box
        inside = min(left, top, self.width - right, self.height - bottom) >= _EDGE
        if not inside or any(
            left - _GAP < r and right + _GAP > l_ and top - _GAP < b and bottom + _GAP > t
            for l_, t, r, b in self.taken
        ):
            return False
        self.taken.append(box)
        return True

    def claim_near(self, anchor: XY, size: XY, *, clear: float, towards: XY) -> Box | None:
        """The nearest free spot outside `clear` pixels, on the side of `towards` if it can be."""
        return next(filter(self.claim, self._spots(anchor, size, clear, towards)), None)

    def _spots(self, anchor: XY, size: XY, clear: float, towards: XY) -> Iterator[Box]:
        width, height = size
        ways = sorted(_DIRECTIONS, key=lambda way: -way[0] * towards[0] - way[1] * towards[1])
        for reach in _REACHES:
            for dx, dy in ways:
                square = max(abs(dx), abs(dy))
                x = anchor[0] + dx / square * (clear + width / 2) + dx * reach
                y = anchor[1] + dy / square * (clear + height / 2) + dy * reach
                # Slid back from the side, which is often all that a long name needs.
                x = min(max(x, _EDGE + 1 + width / 2), self.width - _EDGE - 1 - width / 2)
                yield Box.around((x, y), width, height)
