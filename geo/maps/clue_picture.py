"""A small map of one shape around a sighting. A round needs up to thirty at once, on one base."""

import io
from functools import lru_cache

from django.utils import translation
from django.utils.translation import gettext as _
from PIL import Image, ImageDraw

from geo.maps import picture
from geo.maps.land import BaseMap
from geo.maps.layout import Box, Room
from geo.maps.pen import FINE, INK, WHITE, Pen, paint, text_width
from geo.maps.place_names import write_names
from geo.maps.viewport import Viewport
from geo.shapes import Ring, Shape

SIDE = 720
_MARGIN = 16
_COLOUR = "#e8590c"
_TINT, _VEIL = 80, 110  # of 255
_EDGE = 3
_LABEL_SIZE, _SIGHTING = 20, 15
_LONGEST_BAR = 130
_PIXELS_PER_TOWN = 24_000
_QUALITY = 82


def draw(
    shape: Shape, *, area: Ring, language: str, write_distance: picture.WriteDistance
) -> bytes:
    """A JPEG, framed on `area` whatever the shape."""
    view, base = _base(area, language, write_distance)
    image = base.copy()
    paint(image, _COLOUR, _mask(shape, view, inside=_TINT, outside=0, edge=255))
    file = io.BytesIO()
    image.save(file, "JPEG", quality=_QUALITY)
    return file.getvalue()


@lru_cache(maxsize=4)
def _base(
    area: Ring, language: str, write_distance: picture.WriteDistance
) -> tuple[Viewport, Image.Image]:
    view = Viewport.framing(area.centre, area.outline()[0], SIDE, margin=_MARGIN)
    base, room = BaseMap(view), Room(SIDE, SIDE, [])
    pen = base.draw()
    pen.tint(WHITE, _mask(area, view, inside=0, outside=_VEIL, edge=255))
    with translation.override(language):
        room.taken.append(picture.scale_bar(pen, view, write_distance, longest=_LONGEST_BAR))
        label = _("Last sighting")
    room.taken.append(picture.credit(pen, view))

    at = view.locate(area.centre)
    pen.diamond(at, _SIGHTING, WHITE)
    pen.diamond(at, _SIGHTING * 0.8, INK)
    room.taken += [Box.around(at, 2 * _SIGHTING, 2 * _SIGHTING), _key(pen, f"◆ {label}")]
    write_names(pen, room, base, language, pixels_per_town=_PIXELS_PER_TOWN)
    return view, pen.finish()


def _key(pen: Pen, text: str) -> Box:
    """In a corner: beside the mark it would hide the towns that say where that is."""
    box = Box(10, 10, 30 + text_width(text, _LABEL_SIZE, bold=True), 10 + _LABEL_SIZE * 1.7)
    pen.plate(box, WHITE)
    pen.write(box.centre, text, _LABEL_SIZE, INK, bold=True)
    return box


def _mask(shape: Shape, view: Viewport, *, inside: int, outside: int, edge: int) -> Image.Image:
    mask = Image.new("L", (SIDE * FINE, SIDE * FINE), outside)
    pen = ImageDraw.Draw(mask)
    for number, ring in enumerate(shape.outline()):
        corners = [FINE * value for lon, lat in ring for value in view.pixel(lon, lat)]
        pen.polygon(corners, outside if number else inside)
        pen.line(corners, edge, _EDGE * FINE)
    return mask.reduce(FINE)
