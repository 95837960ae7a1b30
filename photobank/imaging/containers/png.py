"""PNG, and the still picture of an animated one."""

import io
import struct
import zlib
from collections.abc import Iterator

from PIL.PngImagePlugin import PngImageFile

from photobank.imaging.containers.picture import MAX_METADATA_BYTES, Picture
from photobank.imaging.criteria import Fault, Unusable

SIGNATURE = b"\x89PNG\r\n\x1a\n"

MAX_CHUNKS = 100_000
DRAWING_CHUNKS = {b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND"}
TEXT_CHUNKS = {b"tEXt", b"zTXt", b"iTXt"}
MAX_KEYWORD_BYTES = 80


def open_png(data: bytes) -> Picture:
    """Open a PNG, with its metadata read here and not by Pillow.

    Pillow would inflate every text, and decode the pixels to reach metadata placed after them.

    So it gets only the chunks that draw the picture, and the few texts that matter are read here.
    """
    drawing = [SIGNATURE]
    extras: dict[bytes, tuple[bytes, bytes]] = {}
    for kind, chunk in _chunks(data):
        body = chunk[8:-4]
        if kind in DRAWING_CHUNKS:
            if zlib.crc32(kind + body) != int.from_bytes(chunk[-4:]):
                raise Unusable(Fault.DAMAGED)
            drawing.append(chunk)
        else:
            name = body[:MAX_KEYWORD_BYTES].partition(b"\0")[0] if kind in TEXT_CHUNKS else kind
            extras.setdefault(name, (kind, body))

    def content(name: bytes) -> bytes:
        return _content(*extras[name]) if name in extras else b""

    image = PngImageFile(io.BytesIO(b"".join(drawing)))
    image.info["icc_profile"] = content(b"iCCP")
    exif = content(b"eXIf") or _from_hex(
        content(b"Raw profile type exif") or content(b"Raw profile type APP1")
    )
    xmp = content(b"XML:com.adobe.xmp") or _from_hex(content(b"Raw profile type xmp"))
    return Picture(image, exif, xmp, primaries=next(iter(content(b"cICP")), None))


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    position = len(SIGNATURE)
    for _ in range(MAX_CHUNKS):
        length, kind = struct.unpack_from(">I4s", data, position)
        start, position = position, position + length + 12
        if position > len(data):
            break
        yield kind, data[start:position]
        if kind == b"IEND":
            return
    raise Unusable(Fault.DAMAGED)


def _content(kind: bytes, body: bytes) -> bytes:
    after_name = body.partition(b"\0")[2]
    match kind:
        case b"tEXt":
            body = after_name
        case b"zTXt" | b"iCCP":
            body = _inflate(after_name[1:])
        case b"iTXt":
            text = after_name[2:].split(b"\0", 2)[-1]  # past the language and translated keyword
            body = _inflate(text) if after_name.startswith(b"\1") else text
    return body[:MAX_METADATA_BYTES]


def _inflate(compressed: bytes) -> bytes:
    try:
        return zlib.decompressobj().decompress(compressed, MAX_METADATA_BYTES)
    except zlib.error:
        return b""


def _from_hex(profile: bytes) -> bytes:
    """ImageMagick's wrapping: a name, a length, then lines of hexadecimal."""
    try:
        return bytes.fromhex(b"".join(profile.split()[2:]).decode())
    except ValueError:
        return b""
