"""Drawing with smooth edges: Pillow has none, so all is drawn at twice the size and reduced."""

import math

from PIL import Image, ImageDraw

from geo.maps.layout import Box
from geo.maps.lettering import font
from geo.maps.viewport import XY

FINE = 2
INK = "#1d2b3a"
WHITE = "#ffffff"
_DASH, _DASH_GAP = 14, 9


def text_width(text: str, size: int, *, bold: bool = False) -> float:
    return font(size * FINE, bold=bold).getlength(text) / FINE


def paint(image: Image.Image, colour: str, mask: Image.Image) -> None:
    """Lay a colour on an image through a mask. Pillow pastes an image faster than a colour."""
    if box := mask.getbbox():
        inside = mask.crop(box)
        image.paste(Image.new("RGB", inside.size, colour), box, inside)


class Pen:
    def __init__(self, background: Image.Image) -> None:
        size = (background.width * FINE, background.height * FINE)
        self._image = background.resize(size, Image.Resampling.NEAREST)
        self._draw = ImageDraw.Draw(self._image)

    def finish(self) -> Image.Image:
        return self._image.reduce(FINE)

    def tint(self, colour: str, mask: Image.Image) -> None:
        paint(self._image, colour, mask.resize(self._image.size, Image.Resampling.NEAREST))

    def trace(self, fine_coordinates: list[float], colour: str, width: float) -> None:
        self._draw.line(fine_coordinates, colour, round(width * FINE))

    def line(self, start: XY, end: XY, colour: str, width: float) -> None:
        self.trace([value * FINE for value in (*start, *end)], colour, width)

    def dashes(self, start: XY, end: XY, colour: str, width: float) -> None:
        length = math.dist(start, end)

        def along(pixels: float) -> XY:
            share = min(pixels / length, 1)
            return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

        for offset in range(0, int(length), _DASH + _DASH_GAP):
            self.line(along(offset), along(offset + _DASH), colour, width)

    def disc(self, centre: XY, radius: float, colour: str) -> None:
        self._draw.circle((centre[0] * FINE, centre[1] * FINE), radius * FINE, colour)

    def diamond(self, centre: XY, radius: float, colour: str) -> None:
        circle = (centre[0] * FINE, centre[1] * FINE, radius * FINE)
        self._draw.regular_polygon(circle, 4, rotation=45, fill=colour)

    def plate(self, box: Box, fill: str | None, *, edge: str | None = None) -> None:
        corners = [round(value * FINE) for value in box]
        self._draw.rounded_rectangle(corners, 11 * FINE, fill, edge, width=2 * FINE)

    def write(
        self, centre: XY, text: str, size: int, colour: str, *, bold: bool = False, halo: str = ""
    ) -> None:
        self._draw.text(
            (centre[0] * FINE, centre[1] * FINE),
            text,
            colour,
            font(size * FINE, bold=bold),
            anchor="mm",
            stroke_width=2 * FINE if halo else 0,
            stroke_fill=halo or None,
        )
