import io

from PIL.WebPImagePlugin import WebPImageFile

from photobank.imaging.containers.picture import Picture, embedded


def open_webp(data: bytes) -> Picture:
    image = WebPImageFile(io.BytesIO(data))  # libwebp refuses a truncated file here
    return Picture(image, embedded(image, "exif"), embedded(image, "xmp"))
