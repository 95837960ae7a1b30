"""From any pixel format and colour space to opaque 8-bit sRGB."""

import io
import struct
from collections.abc import Callable
from itertools import product

from PIL import Image, ImageCms

PLAIN_MODES = {"L", "RGB", "CMYK"}
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))

# Red, green and blue in XYZ under D50, by their ITU-T H.273 code: BT.2020 and Display P3.
WIDE_GAMUTS = {
    9: ((0.6734, 0.2790, -0.0019), (0.1656, 0.6753, 0.0300), (0.1251, 0.0456, 0.7969)),
    12: ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)),
}
PROBE = bytes(level for colour in product(range(0, 256, 51), repeat=3) for level in colour)
INVISIBLE_SHIFT = 2


def flattener(source: Image.Image) -> Callable[[Image.Image], Image.Image]:
    """How to bring any part of `source` to one of the plain modes."""
    if source.mode.startswith("I;16"):
        return lambda part: _to_8_bits(part.convert("I"), white=0xFFFF)
    if source.mode in ("I", "F"):  # these have no agreed white
        brightest = source.getextrema()[1]
        white = brightest if isinstance(brightest, int | float) and brightest > 1 else 1
        return lambda part: _to_8_bits(part, white=white)
    if source.has_transparency_data:
        return _on_white
    return lambda part: part.convert("RGB")


def to_srgb(image: Image.Image, profile: object, primaries: int | None) -> Image.Image:
    if not profile and primaries in WIDE_GAMUTS:
        profile = profile_for(primaries)
    if profile and isinstance(profile, bytes):
        try:
            transform = ImageCms.buildTransform(io.BytesIO(profile), SRGB, image.mode, "RGB")
            if image.mode != "RGB" or _changes_colours(transform):
                return transform.apply(image)
        except ImageCms.PyCMSError:
            pass  # viewers, too, show a picture with a broken profile as if it had none
    return image if image.mode == "RGB" else image.convert("RGB")


def profile_for(primaries: int) -> bytes:
    """sRGB's ICC profile with other primaries, since Pillow can build no other RGB profile."""
    profile = bytearray(SRGB.tobytes())
    for tag, xyz in zip((b"rXYZ", b"gXYZ", b"bXYZ"), WIDE_GAMUTS[primaries], strict=True):
        (offset,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, offset + 8, *(round(value * 0x10000) for value in xyz))
    return bytes(profile)


def _changes_colours(transform: ImageCms.ImageCmsTransform) -> bool:
    """Most profiles are sRGB under some name, and converting is slow. Names can mislead."""
    converted = transform.apply(Image.frombytes("RGB", (len(PROBE) // 3, 1), PROBE)).tobytes()
    return any(abs(a - b) > INVISIBLE_SHIFT for a, b in zip(PROBE, converted, strict=True))


def _to_8_bits(image: Image.Image, *, white: float) -> Image.Image:
    return image.point(lambda level: level * (255 / white) + 0.5).convert("L")


def _on_white(image: Image.Image) -> Image.Image:
    layer = image.convert("RGBA")
    page = Image.new("RGB", image.size, "white")
    page.paste(layer, mask=layer)
    return page
