"""Files from real phones and cameras, against what exiftool read in them."""

import io
import json
from functools import cache
from itertools import combinations

import pytest
from PIL import Image, ImageOps

from photobank.imaging import MIN_SHORT_SIDE, PUBLISHED_SIDE, Fault, inspect, publish, same_picture
from tests.photobank.imaging.files import is_bare
from tests.pictures import encode
from tests.samples import SAMPLES_DIR, needs_samples

pytestmark = needs_samples

PHOTOS = SAMPLES_DIR / "samples" / "photos"
LISTING = PHOTOS / "truth.json"
TRUTH = {row["file"]: row for row in json.loads(LISTING.read_text())} if LISTING.exists() else {}

CORRECTIONS = {
    # Its XMP says "55/1 54/1 4074/100", which the listing takes for 55° 1′ 54″, and so on.
    "xmp_only.png": {"lat": 55 + 54 / 60 + 40.74 / 3600, "lon": 36 + 57 / 60 + 48.52 / 3600},
}
TIMES_OUTSIDE_EXIF = {
    "canon600d_nodate.jpg": "2015:06:29 14:12:41",
    "xmp_only.png": "2019:07:14 09:21:11",
    "nokia83.heif": "2022:02:03 15:44:09",  # GPS time, in Spain in winter
}
TURNED_ONLY_BY_CONTAINER = {"nokia83.heif"}


@cache
def published(name):
    return publish((PHOTOS / name).read_bytes())


def opened(name):
    return Image.open(io.BytesIO(published(name).jpeg))


def fingerprint(image, **options):
    return publish(encode(image, **options)).fingerprint


def expected_fault(truth):
    if min(truth["width"], truth["height"]) < MIN_SHORT_SIDE:
        return Fault.TOO_SMALL
    if truth["lat"] is None:
        return Fault.BLANKED_POSITION if truth["gps_state"] == "zeroed" else Fault.NO_POSITION
    return None


@pytest.mark.parametrize("name", TRUTH)
def test_each_sample_gets_its_position_and_time_or_its_refusal(name):
    truth = TRUTH[name] | CORRECTIONS.get(name, {})
    inspection = inspect((PHOTOS / name).read_bytes())
    found = (inspection.point.lat, inspection.point.lon) if inspection.point else (None, None)
    assert inspection.fault is expected_fault(truth)
    assert found == pytest.approx((truth["lat"], truth["lon"]), abs=1e-6)
    time = truth["datetime_original"] or TIMES_OUTSIDE_EXIF[name]
    assert f"{inspection.taken_at:%Y:%m:%d %H:%M:%S}" == time


@pytest.mark.parametrize("name", TRUTH)
@pytest.mark.slow
def test_each_sample_is_published_bare_and_in_its_upright_shape(name):
    truth = TRUTH[name]
    size = [truth["width"], truth["height"]]
    if (truth["orientation"] or 1) > 4 or name in TURNED_ONLY_BY_CONTAINER:
        size.reverse()
    scale = min(1, PUBLISHED_SIDE / max(size))
    assert opened(name).size == pytest.approx([side * scale for side in size], abs=0.5)
    assert is_bare(published(name).jpeg)


@pytest.mark.parametrize(
    "name",
    [name for name in TRUTH if name.endswith(".jpg") and (TRUTH[name]["orientation"] or 1) > 1],
)
def test_each_turned_jpeg_faces_the_way_pillow_shows_it(name):
    reference = ImageOps.exif_transpose(Image.open(PHOTOS / name))
    assert same_picture(published(name).fingerprint, fingerprint(reference))


@pytest.mark.parametrize("name", TRUTH)
@pytest.mark.slow
def test_each_sample_matches_a_poor_small_copy_but_not_a_shot_two_percent_aside(name):
    image = opened(name)
    small = image if min(image.size) < 480 else ImageOps.cover(image, (480, 480))
    assert same_picture(published(name).fingerprint, fingerprint(small, quality=50))

    width, height = small.size
    step = round(width * 0.02)
    left, right = small.crop((0, 0, width - step, height)), small.crop((step, 0, width, height))
    assert not same_picture(fingerprint(left), fingerprint(right))


@pytest.mark.slow
def test_only_the_three_formats_of_one_photo_match_each_other():
    matches = {
        (a, b)
        for a, b in combinations(sorted(TRUTH), 2)
        if same_picture(published(a).fingerprint, published(b).fingerprint)
    }
    assert matches == set(combinations(["pentax.avif", "pentax.png", "pentax.tif"], 2))
