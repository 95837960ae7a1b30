"""Opening a file of any accepted format, without decoding its pixels."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PIL import Image

from photobank.imaging.containers import heif, jpeg, png, tiff, webp
from photobank.imaging.containers.picture import Picture
from photobank.imaging.criteria import MAX_BYTES, MAX_PIXELS, Fault, Unusable

# Pillow's own guard against decompression bombs would refuse a 200 MP phone photo.
Image.MAX_IMAGE_PIXELS = MAX_PIXELS


def open_picture(data: bytes) -> Picture:
    """Open a file by its format. Raises `Unusable`, and nothing else."""
    opener = _opener_for(data)
    if len(data) > MAX_BYTES:
        raise Unusable(Fault.TOO_HEAVY)
    with failures_as_faults():
        return opener(data)


@contextmanager
def failures_as_faults() -> Iterator[None]:
    try:
        yield
    except Unusable:
        raise
    except Image.DecompressionBombError as error:
        raise Unusable(Fault.TOO_LARGE) from error
    except MemoryError as error:
        raise Unusable(Fault.OUT_OF_MEMORY) from error
    except Exception as error:  # decoders meet bad bytes with every kind of exception
        raise Unusable(Fault.DAMAGED) from error


def _opener_for(data: bytes) -> Callable[[bytes], Picture]:
    if data.startswith(jpeg.SIGNATURE):
        return jpeg.open_jpeg
    if data.startswith(png.SIGNATURE):
        return png.open_png
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return webp.open_webp
    if data.startswith(tiff.SIGNATURES):
        return tiff.open_tiff
    brands = heif.brands(data)
    if brands & heif.AVIF_BRANDS:
        return heif.open_avif
    if brands & heif.HEIC_BRANDS:
        return heif.open_heic
    raise Unusable(Fault.NOT_A_PICTURE)
