from dataclasses import dataclass

from PIL import Image

# A hundred times what cameras write, and still quick to parse whatever it holds.
MAX_METADATA_BYTES = 1024 * 1024


@dataclass(frozen=True, slots=True)
class Picture:
    """An opened file, with its metadata unparsed and its pixels not yet decoded."""

    image: Image.Image
    exif: bytes
    xmp: bytes
    orientation: int | None = None  # set where the container overrules the metadata
    primaries: int | None = None  # the colour space as an ITU-T H.273 code, if given that way

    @property
    def pixels(self) -> int:
        return self.image.width * self.image.height


def embedded(image: Image.Image, key: str) -> bytes:
    """A block of metadata that Pillow found while opening the image."""
    block = image.info.get(key)
    if isinstance(block, str):
        block = block.encode()
    return block[:MAX_METADATA_BYTES] if isinstance(block, bytes) else b""
