"""Whether two fingerprints are of one picture, resaved or resized.

A fingerprint is a header, a grid of brightness stretched to the picture's own contrast, and two
coarser grids of colour. Every cell must agree: the usual perceptual hashes forgive a local change,
and so take two cards with different words for one.
"""

import math
import struct

HEADER = struct.Struct(">4f")  # aspect ratio; mean, darkest and range of brightness
BRIGHTNESS_GRID = 20
COLOUR_GRID = 6
PATTERN = slice(HEADER.size, HEADER.size + BRIGHTNESS_GRID**2)
COLOURS = slice(PATTERN.stop, PATTERN.stop + 2 * COLOUR_GRID**2)

ASPECT_TOLERANCE = 0.02
# The rest are in levels out of 255. Those of one cell grow by a share of the picture's contrast.
MEAN_TOLERANCE = 2.0
CELL_TOLERANCE, CELL_SHARE = 3.5, 0.01
COLOUR_TOLERANCE, COLOUR_SHARE = 3.0, 0.03  # enough for a copy that lost its colour profile
# Different noise is the same grey in every cell, so the overall error has almost no allowance.
PATTERN_TOLERANCE, PATTERN_SHARE = 0.01, 0.06
# Resaving spreads its error about. One cell far worse than the rest is a detail that changed.
OUTLIER_TOLERANCE, OUTLIER_FACTOR = 1.5, 4


def same_picture(a: bytes, b: bytes) -> bool:
    if not len(a) == len(b) == COLOURS.stop:
        return False
    aspect_a, mean_a, darkest_a, contrast_a = HEADER.unpack_from(a)
    aspect_b, mean_b, darkest_b, contrast_b = HEADER.unpack_from(b)
    if abs(mean_a - mean_b) > MEAN_TOLERANCE:
        return False
    if not math.isclose(aspect_a, aspect_b, rel_tol=ASPECT_TOLERANCE):
        return False

    contrast = min(contrast_a, contrast_b)
    offset = (darkest_a - mean_a) - (darkest_b - mean_b)
    errors = []
    for cell_a, cell_b in zip(a[PATTERN], b[PATTERN], strict=True):
        error = offset + (cell_a * contrast_a - cell_b * contrast_b) / 255
        if abs(error) > CELL_TOLERANCE + CELL_SHARE * contrast:
            return False
        errors.append(error)

    pattern_error = math.hypot(*errors) / BRIGHTNESS_GRID  # the root of the mean square
    colour_error = max(abs(x - y) for x, y in zip(a[COLOURS], b[COLOURS], strict=True))
    return bool(
        pattern_error <= PATTERN_TOLERANCE + PATTERN_SHARE * contrast
        and max(map(abs, errors)) <= OUTLIER_TOLERANCE + OUTLIER_FACTOR * pattern_error
        and colour_error <= COLOUR_TOLERANCE + COLOUR_SHARE * contrast
    )
