"""Photo files: judging them, making the copy that players see, and recognising repeats.

Web processes import this package for its constants, so the image libraries load on first use.
"""

from photobank.imaging.criteria import (
    MAX_BYTES,
    MAX_PIXELS,
    MIN_SHORT_SIDE,
    PUBLISHED_SIDE,
    Fault,
    Unusable,
)
from photobank.imaging.likeness import same_picture
from photobank.imaging.results import Inspection, Published

__all__ = [
    "MAX_BYTES",
    "MAX_PIXELS",
    "MIN_SHORT_SIDE",
    "PUBLISHED_SIDE",
    "Fault",
    "Inspection",
    "Published",
    "Unusable",
    "inspect",
    "publish",
    "same_picture",
]


def inspect(data: bytes) -> Inspection:
    """Judge a file by its headers. Never raises; damaged pixels show only in `publish`."""
    from photobank.imaging import inspection

    return inspection.inspect(data)


def publish(data: bytes) -> Published:
    """Make the copy that players see, with or without a position, or raise `Unusable`."""
    from photobank.imaging import publishing

    return publishing.publish(data)
