"""Small copies of a stored photo. All have one shape, since a camera's own would hint at whose."""

import io

SIZE = (400, 300)
# All that a blurred copy is made from: too little to sharpen back into anything.
BLOTS = (6, 4)
BLUR_RADIUS = 24


def thumbnail(jpeg: bytes, *, blurred: bool) -> bytes:
    from PIL import Image, ImageFilter, ImageOps  # lazily: idle processes stay small

    with Image.open(io.BytesIO(jpeg)) as stored:
        stored.draft("RGB", BLOTS if blurred else SIZE)
        image = ImageOps.fit(stored.convert("RGB"), BLOTS if blurred else SIZE)
    if blurred:
        image = image.resize(SIZE).filter(ImageFilter.GaussianBlur(BLUR_RADIUS))
    file = io.BytesIO()
    image.save(file, "JPEG", quality=80)
    return file.getvalue()
