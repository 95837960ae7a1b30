"""Making a fingerprint. `likeness` has its layout, and compares two without Pillow."""

from array import array
from statistics import fmean

from PIL import Image

from photobank.imaging.likeness import BRIGHTNESS_GRID, COLOUR_GRID, HEADER


def fingerprint(image: Image.Image) -> bytes:
    # In floating point, as the pattern of a nearly even picture lies within one grey level.
    levels = array("f", _shrink(image.convert("L").convert("F"), BRIGHTNESS_GRID).tobytes())
    darkest = min(levels)
    contrast = max(levels) - darkest
    pattern = bytes(round(255 * (level - darkest) / (contrast or 1)) for level in levels)
    _, blue, red = _shrink(image, COLOUR_GRID).convert("YCbCr").split()
    header = HEADER.pack(image.width / image.height, fmean(levels), darkest, contrast)
    return header + pattern + blue.tobytes() + red.tobytes()


def _shrink(image: Image.Image, side: int) -> Image.Image:
    # Cells with soft edges: with hard ones, a line could change cells when the picture is resized.
    return image.resize((side, side), Image.Resampling.BILINEAR, reducing_gap=12)
