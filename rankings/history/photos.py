"""Made-up photos: a position near a real place, and a drawn landscape."""

import functools
import io
from datetime import datetime, timedelta
from random import Random

from django.core.files.base import ContentFile

from bot.models import Group, Player
from geo.points import Point, destination
from photobank.models import Photo

# Latitude, longitude and altitude. The first ones are drawn most, as a group's home would be.
SPOTS = (
    (37.386, -5.992, 10),  # Seville
    (40.417, -3.704, 650),  # Madrid
    (41.404, 2.174, 30),  # Barcelona
    (39.986, -0.004, 20),  # Castellón, on the Greenwich meridian
    (42.048, -8.645, 50),  # Tui, on a border
    (38.708, -9.137, 10),  # Lisbon
    (48.858, 2.294, 35),  # Paris
    (19.433, -99.133, 2240),  # Mexico City
    (-34.609, -58.373, 20),  # Buenos Aires
    (4.598, -74.076, 2600),  # Bogotá
    (-0.220, -78.512, 2850),  # Quito
    (-13.517, -71.978, 3400),  # Cusco
    (-33.438, -70.650, 560),  # Santiago
    (45.434, 12.338, 2),  # Venice
    (40.758, -73.986, 15),  # New York
    (31.626, -7.989, 460),  # Marrakesh
    (-1.286, 36.817, 1700),  # Nairobi
    (-33.925, 18.424, 20),  # Cape Town
    (35.039, 135.729, 90),  # Kyoto
    (13.751, 100.493, 5),  # Bangkok
    (27.717, 85.324, 1400),  # Kathmandu
    (-33.857, 151.215, 5),  # Sydney
    (-16.790, -179.990, 30),  # Taveuni, on the antimeridian
    (69.649, 18.955, 10),  # Tromsø
    (64.142, -21.927, 30),  # Reykjavik
    (-54.807, -68.304, 20),  # Ushuaia
    (5.550, -0.200, 20),  # Accra
    (35.000, -30.000, 0),  # the open Atlantic
)
WEIGHTS = [1 / (index + 4) for index in range(len(SPOTS))]
LANDSCAPES = 16
WIDTH, HEIGHT = 640, 480


def new_photo(group: Group, source: Player, *, before: datetime, rng: Random) -> Photo:
    """A made-up photo: unsaved, unplayed, and with no picture yet."""
    [(lat, lon, altitude_m)] = rng.choices(SPOTS, WEIGHTS)
    point = destination(
        Point(lat, lon), bearing_deg=rng.uniform(0, 360), distance_m=rng.expovariate(1 / 8000)
    )
    added_at = before - timedelta(days=rng.uniform(0.01, 20))
    taken_at = (added_at - timedelta(days=1 + rng.expovariate(1 / 1200))).replace(microsecond=0)
    by_hand = rng.random() < 0.08
    return Photo(
        group=group,
        source=source,
        added_at=added_at,
        sha256=rng.randbytes(32).hex(),
        fingerprint=b"",
        lat=point.lat,
        lon=point.lon,
        altitude_m=None if by_hand else altitude_m,
        placed_by_hand=by_hand,
        taken_date=None if by_hand else taken_at.date(),
        taken_time=None if by_hand else taken_at.time(),
    )


def give_picture(photo: Photo) -> None:
    """Give a photo a drawn picture, in a file of its own. Removing a photo deletes its file."""
    jpeg = _landscape(int(photo.sha256, 16) % LANDSCAPES)
    photo.image.save("photo.jpg", ContentFile(jpeg), save=False)


@functools.cache
def _landscape(seed: int) -> bytes:
    from PIL import Image, ImageDraw  # lazily, as everywhere: idle processes stay small

    rng = Random(seed)
    image = Image.new("RGB", (WIDTH, HEIGHT), f"hsl({rng.randint(180, 260)}, 60%, 80%)")
    canvas = ImageDraw.Draw(image)
    canvas.circle((rng.uniform(60, WIDTH - 60), rng.uniform(50, 140)), 36, "#fff3c4")
    hue = rng.randint(20, 160)
    for ridge in range(3):
        level = HEIGHT * (0.45 + 0.18 * ridge)
        crest = [(x, level + rng.uniform(-50, 50)) for x in range(0, WIDTH + 1, 80)]
        canvas.polygon(
            [*crest, (WIDTH, HEIGHT), (0, HEIGHT)], f"hsl({hue}, 35%, {55 - 14 * ridge}%)"
        )
    file = io.BytesIO()
    image.save(file, "JPEG", quality=60)
    return file.getvalue()
