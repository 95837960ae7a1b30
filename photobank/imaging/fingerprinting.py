"""Making a fingerprint. `likeness` has its layout, and compares two without Pillow."""

from array import array
from statistics import fmean

from PIL import Image

from photobank.imaging.likeness import BRIGHTNESS_GRID, COLOUR_GRID, HEADER

# With hard edges, a line could fall into another cell when the picture is resized.
SOFT_CELLS = Image.Resampling.BILINEAR


def fingerprint(image: Image.Image) -> bytes:
    # In floating point, as the pattern of a nearly even picture lies within one grey level.
    grey = image.convert("L").convert("F")
    levels = array("f", grey.resize((BRIGHTNESS_GRID, BRIGHTNESS_GRID), SOFT_CELLS).tobytes())
    darkest = min(levels)
    contrast = max(levels) - darkest
    pattern = bytes(round(255 * (level - darkest) / (contrast or 1)) for level in levels)
    colours = image.resize((COLOUR_GRID, COLOUR_GRID), SOFT_CELLS, reducing_gap=40)
    _, blue, red = colours.convert("YCbCr").split()
    header = HEADER.pack(image.width / image.height, fmean(levels), darkest, contrast)
    return header + pattern + blue.tobytes() + red.tobytes()
