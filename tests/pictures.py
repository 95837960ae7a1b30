"""Made-up photos for tests: the same bytes for the same arguments, another scene for each seed."""

import io
import random

from PIL import Image, ImageDraw
from PIL.ExifTags import GPS, IFD, Base
from PIL.TiffImagePlugin import IFDRational

MADRID = (40.4168, -3.7038)

ZERO_OVER_ZERO = IFDRational(0, 0)
BLANKED_GPS = {
    GPS.GPSLatitudeRef: "",
    GPS.GPSLatitude: (ZERO_OVER_ZERO,) * 3,
    GPS.GPSLongitudeRef: "",
    GPS.GPSLongitude: (ZERO_OVER_ZERO,) * 3,
}


def picture(
    seed,
    *,
    at=MADRID,
    size=(640, 480),
    format="JPEG",  # noqa: A002 (Pillow's own word)
    taken_at=None,
    altitude=None,
    orientation=None,
    gps=None,
    **options,
):
    """A photo file taken `at` a (lat, lon), or nowhere if that is None.

    `gps` overrides raw GPS tags, and None removes one: `gps=BLANKED_GPS` is what Android leaves.
    Other options go to Pillow's encoder.
    """
    tags = {**gps_tags(at, altitude), **(gps or {})}
    exif = exif_block(gps=tags, taken_at=taken_at, orientation=orientation)
    return encode(scene(seed, size), format, **{"exif": exif, **options})


def scene(seed, size=(640, 480)):
    """Coloured shapes, laid out alike at every size."""
    rng = random.Random(seed)
    image = Image.new("RGB", size, tuple(rng.randbytes(3)))
    draw = ImageDraw.Draw(image)
    width, height = size
    for _ in range(24):
        x, y = rng.uniform(-0.1, 0.9), rng.uniform(-0.1, 0.9)
        right, bottom = x + rng.uniform(0.1, 0.4), y + rng.uniform(0.1, 0.4)
        shape = rng.choice([draw.ellipse, draw.rectangle])
        shape((x * width, y * height, right * width, bottom * height), tuple(rng.randbytes(3)))
    return image


def encode(image, kind="JPEG", **options):
    quick = {"PNG": {"compress_level": 1}, "WEBP": {"method": 0}, "AVIF": {"speed": 10}}
    file = io.BytesIO()
    image.save(file, kind, **{**quick.get(kind, {}), **options})
    return file.getvalue()


def exif_block(*, gps=None, taken_at=None, orientation=None):
    exif = Image.Exif()
    if present := {tag: value for tag, value in (gps or {}).items() if value is not None}:
        exif[IFD.GPSInfo] = present
    if taken_at is not None:
        text = taken_at if isinstance(taken_at, str) else f"{taken_at:%Y:%m:%d %H:%M:%S}"
        exif[IFD.Exif] = {Base.DateTimeOriginal: text}
    if orientation is not None:
        exif[Base.Orientation] = orientation
    return exif.tobytes() if exif else b""


def gps_tags(at, altitude=None):
    tags = {}
    if at is not None:
        lat, lon = at
        tags[GPS.GPSLatitudeRef], tags[GPS.GPSLatitude] = "NS"[lat < 0], _sexagesimal(lat)
        tags[GPS.GPSLongitudeRef], tags[GPS.GPSLongitude] = "EW"[lon < 0], _sexagesimal(lon)
    if altitude is not None:
        tags[GPS.GPSAltitudeRef] = bytes([altitude < 0])
        tags[GPS.GPSAltitude] = IFDRational(round(abs(altitude) * 100), 100)
    return tags


def _sexagesimal(angle):
    minutes, microseconds = divmod(round(abs(angle) * 3600e6), 60_000_000)
    degrees, minutes = divmod(minutes, 60)
    return IFDRational(degrees), IFDRational(minutes), IFDRational(microseconds, 1_000_000)
