"""The closest guesses by direction and distance, with each ring ten times as far as the last."""

import math
from collections.abc import Sequence

from PIL import Image

from geo.maps.pen import Pen
from geo.maps.viewport import XY

BACKGROUND = "#16283a"
_BANDS = ("#1e3850", "#254661")
RING = "#6f9bb8"
_FIRST_RING_M = 100
_MARGIN = 44
_WIDEST_RADIUS = 300
# Nothing is drawn nearer the centre than this, where the place's own mark is.
_HUB = 40


class Radar:
    def __init__(self, width: int, height: int, distances_m: Sequence[float]) -> None:
        self.size = (width, height)
        self.centre = (width / 2, height / 2)
        self.radius = min(height / 2 - _MARGIN, _WIDEST_RADIUS)
        decades = math.ceil(math.log10(max(*distances_m, _FIRST_RING_M) / _FIRST_RING_M))
        self.rings_m = [_FIRST_RING_M * 10**decade for decade in range(decades + 1)]

    def reach(self, distance_m: float) -> float:
        """How far from the centre a distance is drawn, in pixels.

        Inside the first ring it grows evenly, since a logarithm has no zero.
        """
        share = distance_m / _FIRST_RING_M
        rings = share if share <= 1 else 1 + math.log10(share)
        return _HUB + (self.radius - _HUB) * rings / len(self.rings_m)

    def locate(self, bearing_deg: float, distance_m: float) -> XY:
        angle, reach = math.radians(bearing_deg), self.reach(distance_m)
        return self.centre[0] + reach * math.sin(angle), self.centre[1] - reach * math.cos(angle)

    def draw(self) -> Pen:
        pen = Pen(Image.new("RGB", self.size, BACKGROUND))
        for number, ring_m in reversed(list(enumerate(self.rings_m))):
            pen.disc(self.centre, self.reach(ring_m) + 1, RING)
            pen.disc(self.centre, self.reach(ring_m) - 1, _BANDS[(number + 1) % 2])
        for bearing in range(0, 360, 90):
            pen.line(self.centre, self.locate(bearing, self.rings_m[-1]), RING, 1)
        return pen
