"""How long a photo takes to enter the bank: `python -m benchmarks.photo_intake [FILE...]`."""

import io
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from PIL import Image, ImageChops

from photobank import imaging
from photobank.imaging.colour import profile_for
from photobank.imaging.publishing import QUALITY

TWELVE_MEGAPIXELS = (4032, 3024)
DISPLAY_P3 = 12
RUNS = 9
BANK_SIZE = 10_000


def main(paths: list[str]) -> None:
    files = {path: Path(path).read_bytes() for path in paths} or {
        "12 MP JPEG, sRGB": _jpeg(_landscape(0, TWELVE_MEGAPIXELS)),
        "12 MP JPEG, Display P3": _jpeg(_landscape(0, TWELVE_MEGAPIXELS), profile_for(DISPLAY_P3)),
    }
    for name, data in files.items():
        sys.stdout.write(f"{name} ({len(data) / 1e6:.1f} MB): {_compare(data)}\n")
    sys.stdout.write(f"One fingerprint against {BANK_SIZE:,}: {_search_ms():.1f} ms\n")


def _compare(data: bytes) -> str:
    # Taking turns spreads other load on the machine evenly over both.
    pairs = [(_ms(lambda: _intake(data)), _ms(lambda: _plain_pillow(data))) for _ in range(RUNS)]
    ours, plain = (median(times) for times in zip(*pairs, strict=True))
    return f"inspect and publish {ours:.0f} ms, plain Pillow {plain:.0f} ms, {ours / plain:.2f}x"


def _intake(data: bytes) -> None:
    imaging.inspect(data)
    imaging.publish(data)


def _plain_pillow(data: bytes) -> None:
    image = Image.open(io.BytesIO(data))
    scale = imaging.PUBLISHED_SIDE / max(image.size)
    small = image.resize((round(image.width * scale), round(image.height * scale)))
    small.save(io.BytesIO(), "JPEG", quality=QUALITY)


def _search_ms() -> float:
    """A hard case: all have one shape and much the same brightness, so few exit at the header."""
    new, *others = (
        imaging.publish(_jpeg(_landscape(seed, (160, 120)))).fingerprint for seed in range(101)
    )
    bank = others * (BANK_SIZE // len(others))
    return median(
        _ms(lambda: any(imaging.same_picture(new, old) for old in bank)) for _ in range(RUNS)
    )


def _landscape(seed: int, size: tuple[int, int]) -> Image.Image:
    """Broad patches of colour under fine grain, which compresses about as a photo does."""
    rng = random.Random(seed)
    patches = Image.frombytes("RGB", (16, 12), rng.randbytes(16 * 12 * 3)).resize(size)
    grain = Image.frombytes("L", size, rng.randbytes(size[0] * size[1])).point(lambda v: v // 16)
    return ImageChops.add(patches, grain.convert("RGB"))


def _jpeg(image: Image.Image, profile: bytes | None = None) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=92, icc_profile=profile)
    return file.getvalue()


def _ms(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


if __name__ == "__main__":
    main(sys.argv[1:])
