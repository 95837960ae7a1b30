"""The copy that players see: upright, small, in sRGB, and nothing but pixels."""

import io
import math

from PIL import Image, ImageOps

from photobank.imaging.colour import PLAIN_MODES, flattener, to_srgb
from photobank.imaging.containers import failures_as_faults, open_picture
from photobank.imaging.containers.picture import Picture
from photobank.imaging.criteria import MAX_PIXELS, PUBLISHED_SIDE, Fault, Unusable
from photobank.imaging.fingerprinting import fingerprint
from photobank.imaging.metadata import exif, xmp
from photobank.imaging.results import Published

QUALITY = 85
SHRINKING = Image.Resampling.HAMMING  # about as sharp as bicubic, in two thirds of the time
MAX_RATIO = 20  # Telegram refuses to send a narrower photo
BAND_PIXELS = 4_000_000

UPRIGHTING = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def publish(data: bytes) -> Published:
    picture = open_picture(data)
    if picture.pixels > MAX_PIXELS:
        raise Unusable(Fault.TOO_LARGE)
    with failures_as_faults():
        image = _decode_small(picture.image)
    image = to_srgb(image, picture.image.info.get("icc_profile"), picture.primaries)
    if (turn := UPRIGHTING.get(_orientation(picture))) is not None:
        image = image.transpose(turn)
    return Published(jpeg=_encode(_letterbox(image)), fingerprint=fingerprint(image))


def _decode_small(source: Image.Image) -> Image.Image:
    scale = min(1, PUBLISHED_SIDE / max(source.size))
    size = max(1, round(source.width * scale)), max(1, round(source.height * scale))
    # libjpeg can decode at a half, a quarter or an eighth of the size, for much less work.
    drafted = source.draft(None, size)
    source.load()
    width, height = drafted[1][2:] if drafted else source.size
    factor = max(1, max(source.size) // (2 * PUBLISHED_SIDE))
    box = (0, 0, width / factor, height / factor)
    return _reduce(source, factor).resize(size, SHRINKING, box)


def _reduce(source: Image.Image, factor: int) -> Image.Image:
    if source.mode in PLAIN_MODES and not source.has_transparency_data:
        return source.reduce(factor) if factor > 1 else source
    # Flattening makes several copies of what it is given, so a large picture goes band by band.
    flatten = flattener(source)
    rows = factor * math.ceil(BAND_PIXELS / source.width / factor)
    bands = [
        flatten(source.crop((0, top, source.width, min(top + rows, source.height)))).reduce(factor)
        for top in range(0, source.height, rows)
    ]
    reduced = Image.new(bands[0].mode, (bands[0].width, sum(band.height for band in bands)))
    for index, band in enumerate(bands):
        reduced.paste(band, (0, index * rows // factor))
    return reduced


def _orientation(picture: Picture) -> int:
    return (
        picture.orientation
        or exif.read(picture.exif).orientation
        or xmp.read(picture.xmp).orientation
        or 1
    )


def _letterbox(image: Image.Image) -> Image.Image:
    least = math.ceil(max(image.size) / MAX_RATIO)
    if min(image.size) >= least:
        return image
    return ImageOps.pad(image, (max(image.width, least), max(image.height, least)))


def _encode(image: Image.Image) -> bytes:
    image.info = {}  # Pillow would carry the original's comment over
    file = io.BytesIO()
    image.save(file, "JPEG", quality=QUALITY)
    return file.getvalue()
