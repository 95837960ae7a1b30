"""Pictures that are recognised but not read, so that a refusal can name them."""

from enum import Enum, auto

JPEG_XL_SIGNATURES = (b"\xff\x0a", b"\0\0\0\x0cJXL ")
# DNG and most makers' formats are TIFF files. Then Olympus's, Panasonic's and Fujifilm's.
RAW_SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+", b"IIRO", b"IIU\0", b"FUJIFILMCCD-RAW")
CANON_BRAND = b"ftypcrx "


class UnreadFormat(Enum):
    RAW = auto()
    JPEG_XL = auto()


def unread_format(data: bytes) -> UnreadFormat | None:
    """The format of a file that `inspect` has called no picture, going by its first bytes."""
    if data.startswith(JPEG_XL_SIGNATURES):
        return UnreadFormat.JPEG_XL
    if data.startswith(RAW_SIGNATURES) or data.startswith(CANON_BRAND, 4):
        return UnreadFormat.RAW
    return None
