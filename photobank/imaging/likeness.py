"""Whether two fingerprints are of one picture, resaved or resized.

A fingerprint is a header, a grid of brightness stretched to the picture's own contrast, and two
coarser grids of colour. Every cell must agree: the usual perceptual hashes forgive a local change,
and so take two cards with different words for one.
"""

import math
import struct

HEADER = struct.Struct(">4f")  # aspect ratio; mean, darkest and range of brightness
BRIGHTNESS_GRID = 16
COLOUR_GRID = 6
PATTERN = slice(HEADER.size, HEADER.size + BRIGHTNESS_GRID**2)
COLOURS = slice(PATTERN.stop, PATTERN.stop + 2 * COLOUR_GRID**2)

ASPECT_TOLERANCE = 0.02
# The rest are in levels out of 255.
MEAN_TOLERANCE = 2.0
CELL_TOLERANCE = 4.0
COLOUR_TOLERANCE = 3
FLAT = 0.05
# Different noise is the same grey in every cell, so the error must also be small for the contrast.
RELATIVE_TOLERANCE = 0.06


def same_picture(a: bytes, b: bytes) -> bool:
    if not len(a) == len(b) == COLOURS.stop:
        return False
    aspect_a, mean_a, darkest_a, contrast_a = HEADER.unpack_from(a)
    aspect_b, mean_b, darkest_b, contrast_b = HEADER.unpack_from(b)
    if abs(mean_a - mean_b) > MEAN_TOLERANCE or abs(aspect_a / aspect_b - 1) > ASPECT_TOLERANCE:
        return False

    offset = (darkest_a - mean_a) - (darkest_b - mean_b)
    errors = []
    for cell_a, cell_b in zip(a[PATTERN], b[PATTERN], strict=True):
        error = offset + (cell_a * contrast_a - cell_b * contrast_b) / 255
        if abs(error) > CELL_TOLERANCE:
            return False
        errors.append(error)
    typical_error = math.hypot(*errors) / BRIGHTNESS_GRID
    if typical_error > max(FLAT, RELATIVE_TOLERANCE * min(contrast_a, contrast_b)):
        return False
    return all(abs(x - y) <= COLOUR_TOLERANCE for x, y in zip(a[COLOURS], b[COLOURS], strict=True))
