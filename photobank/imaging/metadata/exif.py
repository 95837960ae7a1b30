"""EXIF, read by Pillow, and by exifread where Pillow finds no position."""

import io
import logging
import math
import warnings
from collections.abc import Mapping
from contextlib import suppress
from numbers import Rational
from typing import Any

import exifread
from PIL.ExifTags import GPS, IFD, Base
from PIL.TiffImagePlugin import ImageFileDirectory_v2

from photobank.imaging.metadata.positions import point_of
from photobank.imaging.metadata.tags import Angle, Tags

MAX_READS = 50_000  # a camera's block takes a few thousand

# Odd tags are routine in other people's files, and both libraries remark on each one.
warnings.filterwarnings("ignore", module=r"PIL\.TiffImagePlugin")
logging.getLogger("exifread").setLevel(logging.ERROR)

Directory = Mapping[int, Any]


class RationedFile(io.BytesIO):
    """Stops a parser that a block sends round the same bytes again and again."""

    def __init__(self, block: bytes) -> None:
        super().__init__(block)
        self.reads_left = MAX_READS
        self.bytes_left = 4 * len(block)

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        self.reads_left -= 1
        self.bytes_left -= len(chunk)
        if self.reads_left < 0 or self.bytes_left < 0:
            raise OSError("The EXIF block asks for too much reading")
        return chunk


def read(block: bytes) -> Tags:
    block = block.removeprefix(b"Exif\0\0").removeprefix(b"Exif\0\0")  # some writers double it
    readings = []
    for parse in (_with_pillow, _with_exifread):
        with suppress(Exception):  # both meet bad bytes with every kind of exception
            readings.append(parse(block))
            if point_of(readings[-1]):
                return readings[-1]
    return next((tags for tags in readings if tags != Tags()), Tags())


def _with_pillow(block: bytes) -> Tags:
    header = block[:16] if block[2:3] == b"+" else block[:8]  # BigTIFF's is longer

    def directory(offset: object, group: int | None = None) -> Directory:
        entries = ImageFileDirectory_v2(header, group=group)
        if isinstance(offset, int):
            file = RationedFile(block)
            file.seek(offset)
            entries.load(file)
        return entries

    main = directory(ImageFileDirectory_v2(header).next)
    shot, gps = (directory(main.get(group), group) for group in (IFD.Exif, IFD.GPSInfo))
    return _tags(main, shot, gps)


def _with_exifread(block: bytes) -> Tags:
    found = exifread.process_file(RationedFile(block), details=False, extract_thumbnail=False)
    main, shot, gps = (
        {entry.tag: entry.values for name, entry in found.items() if name.startswith(group)}
        for group in ("Image ", "EXIF ", "GPS ")
    )
    return _tags(main, shot, gps)


def _tags(main: Directory, shot: Directory, gps: Directory) -> Tags:
    times = (shot.get(Base.DateTimeOriginal), main.get(Base.DateTimeOriginal))
    times_text = map(_text, (*times, shot.get(Base.DateTimeDigitized)))
    orientation = _number(main.get(Base.Orientation)) or 0
    return Tags(
        latitude=Angle(_numbers(gps.get(GPS.GPSLatitude)), _text(gps.get(GPS.GPSLatitudeRef))),
        longitude=Angle(_numbers(gps.get(GPS.GPSLongitude)), _text(gps.get(GPS.GPSLongitudeRef))),
        altitude=_number(gps.get(GPS.GPSAltitude)),
        below_sea_level=gps.get(GPS.GPSAltitudeRef) in (1, b"\1", "1", [1]),
        local_times=tuple(filter(None, times_text)),
        utc_time=_utc_time(gps),
        orientation=int(orientation) if orientation in range(1, 9) else None,
    )


def _utc_time(gps: Directory) -> str:
    date, clock = _text(gps.get(GPS.GPSDateStamp)), _numbers(gps.get(GPS.GPSTimeStamp))
    if not date or not all(map(math.isfinite, clock)):
        return ""
    return date + " " + ":".join(f"{int(part):02}" for part in clock)


def _text(value: object) -> str:
    if isinstance(value, tuple) and value:  # Pillow wraps a text whose length EXIF prescribes
        value = value[0]
    if isinstance(value, bytes):
        value = value.decode("latin-1")
    return value.strip("\0 ") if isinstance(value, str) else ""


def _number(value: object) -> float | None:
    return next(iter(_numbers(value)), None)


def _numbers(value: object) -> tuple[float, ...]:
    values = value if isinstance(value, tuple | list) else [value]
    return tuple(
        math.nan if isinstance(each, Rational) and not each.denominator else float(each)
        for each in values
        if isinstance(each, Rational | float)
    )
