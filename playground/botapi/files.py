"""Keeping files, and what Telegram does to photos."""

from io import BytesIO

from playground.botapi.errors import BadRequestError
from playground.botapi.state import FileRecord, State
from playground.botapi.updates import unique_id

MAX_DOWNLOAD_BYTES = 20 * 2**20
MAX_UPLOAD_BYTES = 50 * 2**20
MAX_PHOTO_BYTES = 10 * 2**20
MAX_PHOTO_SIDES = 10_000
MAX_PHOTO_RATIO = 20
COMPRESSED_SIDE = 1280


def new_document(data: bytes, name: str | None, mime: str | None, size: int | None) -> FileRecord:
    return FileRecord(f"file{unique_id()}", data, len(data) if size is None else size, name, mime)


def new_photo(data: bytes) -> FileRecord:
    from PIL import Image  # lazily, to keep it out of an idle server's memory

    if len(data) > MAX_PHOTO_BYTES:
        raise BadRequestError(
            f"file of size {len(data)} bytes is too big for a photo; "
            f"the maximum size is {MAX_PHOTO_BYTES} bytes"
        )
    try:
        with Image.open(BytesIO(data), formats=["JPEG", "PNG", "WEBP", "GIF", "BMP"]) as image:
            size = image.size
    except Image.DecompressionBombError:
        raise BadRequestError("PHOTO_INVALID_DIMENSIONS") from None
    except (OSError, ValueError):
        raise BadRequestError("IMAGE_PROCESS_FAILED") from None
    if sum(size) > MAX_PHOTO_SIDES or max(size) > MAX_PHOTO_RATIO * min(size):
        raise BadRequestError("PHOTO_INVALID_DIMENSIONS")
    return FileRecord(f"photo{unique_id()}", data, len(data), dimensions=size)


def compress(data: bytes) -> bytes:
    """What a phone sends when not told to send a file: a small JPEG with no metadata."""
    from PIL import Image, ImageOps

    with Image.open(BytesIO(data)) as original:
        original.thumbnail((COMPRESSED_SIDE, COMPRESSED_SIDE))
        image = ImageOps.exif_transpose(original).convert("RGB")
    image.info.clear()
    compressed = BytesIO()
    image.save(compressed, "JPEG", quality=80)
    return compressed.getvalue()


def find_download(state: State, path: str) -> FileRecord | None:
    file = state.files.get(path.rpartition("/")[2].removesuffix(".jpg"))
    return file if file and file.path == path and file.size <= MAX_DOWNLOAD_BYTES else None
