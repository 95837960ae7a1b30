import random
from itertools import combinations

import pytest
from PIL import Image, ImageDraw, ImageFont

from photobank.imaging import publish, same_picture
from tests.pictures import encode, exif_block, scene

SIZE = (960, 720)


def fingerprint(image, kind="JPEG", **options):
    return publish(encode(image, kind, **options)).fingerprint


def flat(colour):
    return Image.new("RGB", SIZE, colour)


def card(word):
    image = flat("white")
    ImageDraw.Draw(image).text((480, 360), word, "black", ImageFont.load_default(90), anchor="mm")
    return image


def badge(sides):
    image = flat("navy")
    ImageDraw.Draw(image).regular_polygon((480, 360, 120), sides, fill="gold")
    return image


def noise(seed, spread=255):
    grain = Image.frombytes("L", SIZE, random.Random(seed).randbytes(SIZE[0] * SIZE[1]))
    return grain.point(lambda level: level * spread // 255).convert("RGB")


def gradient(angle, tint="white"):
    ramp = Image.linear_gradient("L").rotate(angle, Image.Resampling.BILINEAR)
    return Image.composite(flat(tint), flat("black"), ramp.resize(SIZE, box=(48, 48, 208, 208)))


def shifted(pixels):
    return scene(1, (1060, 720)).crop((pixels, 0, pixels + 960, 720))


FAMILIES = {
    "scenes": lambda: [scene(seed, SIZE) for seed in range(12)],
    "shifts": lambda: [shifted(pixels) for pixels in (0, 15, 30, 60)],
    "flat": lambda: map(flat, ["red", (0, 130, 0), (76, 76, 76), (82, 82, 82), (245, 0, 25)]),
    "cards": lambda: map(card, ["Lima", "Roma", "Riga", *(f"Foto {n}" for n in range(10))]),
    "shapes": lambda: map(badge, [3, 4, 6, 60]),
    "noise": lambda: [noise(seed, spread) for seed in range(3) for spread in (255, 40)],
    "gradients": lambda: [*map(gradient, [0, 10, 90, 180]), gradient(0, (255, 255, 200))],
}


@pytest.mark.parametrize("family", FAMILIES)
def test_different_pictures_of_one_kind_do_not_match(family):
    fingerprints = [fingerprint(image) for image in FAMILIES[family]()]
    pairs = combinations(enumerate(fingerprints), 2)
    assert [(i, j) for (i, a), (j, b) in pairs if same_picture(a, b)] == []


@pytest.mark.parametrize("family", FAMILIES)
def test_a_picture_matches_itself_resaved_or_resized(family):
    image = next(iter(FAMILIES[family]()))
    original = fingerprint(image, quality=92)
    copies = {
        "JPEG 50": fingerprint(image, quality=50),
        "PNG": fingerprint(image, "PNG"),
        "WebP": fingerprint(image, "WEBP"),
        "smaller": fingerprint(image.resize((640, 480)), quality=50),
        "larger": fingerprint(image.resize((2000, 1500))),
    }
    assert [name for name, copy in copies.items() if not same_picture(original, copy)] == []


def test_a_picture_turned_by_its_tag_matches_one_with_turned_pixels():
    tagged = fingerprint(scene(1), exif=exif_block(orientation=8))
    assert same_picture(tagged, fingerprint(scene(1).rotate(90, expand=True)))


def test_a_stretched_picture_is_another_picture():
    assert not same_picture(fingerprint(scene(1)), fingerprint(scene(1, (960, 480))))


def test_a_fingerprint_is_small_and_other_bytes_match_nothing():
    real = fingerprint(scene(1))
    assert len(real) < 500
    assert not same_picture(b"", b"")
    assert not same_picture(real, real[:-1])
    assert not same_picture(real, bytes(len(real)))
