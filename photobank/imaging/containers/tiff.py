"""TIFF's first page. Most camera RAW formats are TIFF files too, and are turned away here."""

import io
import struct
from typing import NamedTuple

from PIL.ExifTags import IFD, Base
from PIL.TiffImagePlugin import TiffImageFile

from photobank.imaging.containers.picture import Picture, embedded
from photobank.imaging.criteria import MAX_PIXELS, Fault, Unusable

SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")

MAX_ENTRIES = 1000
MAX_NUMBERS = 200_000  # Pillow makes an object of each, and a decoder for each strip
BLOB_TYPES = {1, 2, 7}  # bytes and text, which stay in one piece
SENSOR_PHOTOMETRICS = {32803, 34892}  # colour filter array, linear raw
LAYOUT_TAGS = {Base.StripOffsets, Base.StripByteCounts, Base.TileOffsets, Base.TileByteCounts}


class Entry(NamedTuple):
    length: int  # how many values it claims
    is_blob: bool
    value: int  # a single integer, or the offset of the values


def open_tiff(data: bytes) -> Picture:
    page = _directory(data)
    if _is_raw(data, page):
        raise Unusable(Fault.NOT_A_PICTURE)
    linked = [_directory(data, page[tag].value) for tag in (IFD.Exif, IFD.GPSInfo) if tag in page]
    numbers = sum(
        entry.length
        for directory in (page, *linked)
        for tag, entry in directory.items()
        if tag in LAYOUT_TAGS or not entry.is_blob
    )
    if numbers > MAX_NUMBERS:
        raise Unusable(Fault.DAMAGED)

    image = TiffImageFile(io.BytesIO(data))
    tags = image.tag_v2
    if tags.get(Base.TileWidth, 0) * tags.get(Base.TileLength, 0) > MAX_PIXELS:
        raise Unusable(Fault.TOO_LARGE)
    offsets = tags.get(Base.StripOffsets) or tags.get(Base.TileOffsets, ())
    lengths = tags.get(Base.StripByteCounts) or tags.get(Base.TileByteCounts, ())
    if any(offset + length > len(data) for offset, length in zip(offsets, lengths, strict=False)):
        raise Unusable(Fault.DAMAGED)
    # The file is its own EXIF block, and Pillow turns a TIFF upright as it decodes.
    return Picture(image, data, embedded(image, "xmp"), orientation=1)


def _is_raw(data: bytes, page: dict[int, Entry]) -> bool:
    def value(tag: int) -> int:
        return page[tag].value if tag in page else 0

    is_only_a_preview = Base.SubIFDs in page and value(Base.NewSubfileType) == 1
    return (
        data[8:11] == b"CR\2"
        or Base.DNGVersion in page
        or is_only_a_preview
        or value(Base.PhotometricInterpretation) in SENSOR_PHOTOMETRICS
    )


def _directory(data: bytes, offset: int | None = None) -> dict[int, Entry]:
    """What a directory (the first, by default) claims to hold, without reading any of it."""
    order = "<" if data.startswith(b"II") else ">"
    word, counter = ("Q", "Q") if b"+" in data[2:4] else ("I", "H")
    word_size = struct.calcsize(order + word)
    if offset is None:
        (offset,) = struct.unpack_from(order + word, data, word_size)
    (count,) = struct.unpack_from(order + counter, data, offset)
    if count > MAX_ENTRIES:
        raise Unusable(Fault.DAMAGED)
    layout = struct.Struct(f"{order}HH{word}{word_size}s")
    first = offset + struct.calcsize(order + counter)
    entries: dict[int, Entry] = {}
    for index in range(count):
        tag, kind, length, field = layout.unpack_from(data, first + index * layout.size)
        integer = {3: "H", 4: "I", 13: "I"}.get(kind, word)
        (value,) = struct.unpack_from(order + integer, field)
        entries.setdefault(tag, Entry(length, kind in BLOB_TYPES, value))
    return entries
