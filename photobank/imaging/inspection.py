"""The verdict on a file, from its headers alone."""

from photobank.imaging.containers import open_picture
from photobank.imaging.criteria import MAX_PIXELS, MIN_SHORT_SIDE, Fault, Unusable
from photobank.imaging.metadata import exif, xmp
from photobank.imaging.metadata.positions import altitude_of, is_blanked, point_of
from photobank.imaging.metadata.times import time_of_shot
from photobank.imaging.results import Inspection


def inspect(data: bytes) -> Inspection:
    try:
        picture = open_picture(data)
    except Unusable as refusal:
        return Inspection(refusal.fault)

    sources = [exif.read(picture.exif), xmp.read(picture.xmp)]
    located = next((tags for tags in sources if point_of(tags)), None)
    point = point_of(located) if located else None

    fault = None
    if picture.pixels > MAX_PIXELS:
        fault = Fault.TOO_LARGE
    elif min(picture.image.size) < MIN_SHORT_SIDE:
        fault = Fault.TOO_SMALL
    elif point is None:
        fault = Fault.BLANKED_POSITION if any(map(is_blanked, sources)) else Fault.NO_POSITION

    return Inspection(
        fault=fault,
        point=point,
        altitude_m=altitude_of(located) if located else None,
        taken_at=time_of_shot(sources, point),
    )
