"""Draws a postcard: a landmark's outline and a clue, in a JPEG with the landmark's GPS tags."""

import io
import random
import textwrap
from datetime import datetime, timedelta

from django.conf import settings
from PIL import Image, ImageDraw, ImageFont, ImageOps
from PIL.ExifTags import GPS, IFD, Base

from photobank.postcards import deck
from photobank.postcards.deck import Light, Postcard

SIZE = (960, 720)
MARGIN = 30
# Shapes are given on a grid of 180 by 100, with the horizon at 80.
GRID, HORIZON = (180, 100), 80
PIXELS = 5  # to a step of the grid
SMOOTHING = 2
PAPER, INK, FADED_INK = "#fbf5e6", "#1c2630", "#6b6252"
FONT = "static/site/fonts/bricolage-grotesque-latin-700-normal.woff2"


def draw(card: Postcard, number: int) -> bytes:
    """Paint a postcard as a JPEG.

    Each number has its own light and clouds, so the bank takes a card again as a new photo.
    """
    rng = random.Random(number)
    lights = deck.lights()
    light = lights[number % len(lights)]
    image = Image.new("RGB", SIZE, PAPER)
    image.paste(_scene(card, light, rng), (MARGIN, MARGIN))
    _write_clue(ImageDraw.Draw(image), card)
    taken_at = datetime.fromisoformat("2025-01-01") + timedelta(
        days=rng.randrange(365), hours=light.hour, minutes=rng.randrange(60)
    )
    file = io.BytesIO()
    image.save(file, "JPEG", quality=88, exif=_exif(card, taken_at))
    return file.getvalue()


def _scene(card: Postcard, light: Light, rng: random.Random) -> Image.Image:
    unit = PIXELS * SMOOTHING
    sky = ImageOps.colorize(Image.linear_gradient("L"), light.zenith, light.horizon, whitepoint=200)
    image = sky.resize((GRID[0] * unit, GRID[1] * unit), Image.Resampling.BILINEAR)
    pen = ImageDraw.Draw(image, "RGBA")
    sun = (rng.choice([rng.uniform(14, 40), rng.uniform(140, 166)]), rng.uniform(14, 34))
    pen.circle([step * unit for step in sun], 7 * unit, light.sun)
    for _ in range(5):
        x, y, length = rng.uniform(-10, 160), rng.uniform(6, 50), rng.uniform(18, 38)
        cloud = [step * unit for step in (x, y, x + length, y + 3.5)]
        pen.rounded_rectangle(cloud, 2 * unit, f"{light.white}55")

    ground = f"box {card.ground} 0 {HORIZON} {GRID[0]} {GRID[1]}"
    for shape in [ground, *card.shapes.strip().splitlines()]:
        _draw_shape(pen, shape, light, unit)
    return image.reduce(SMOOTHING)


def _draw_shape(pen: ImageDraw.ImageDraw, shape: str, light: Light, unit: int) -> None:
    """One line of a card's `shapes`; fixtures/postcards/postcards.toml describes them."""
    figure, _, repeats = shape.partition(" x ")
    kind, colour_name, *numbers = figure.split()
    colour = getattr(light, colour_name)
    times, spacing = map(float, repeats.split() or ["1", "0"])
    for copy in range(int(times)):
        shift = (copy * spacing, 0)
        xy = [(float(text) + shift[index % 2]) * unit for index, text in enumerate(numbers)]
        match kind:
            case "box":
                pen.rectangle(xy, colour)
            case "oval":
                pen.ellipse(xy, colour)
            case "arch":
                left, top, right, bottom = xy
                pen.pieslice((left, top, right, top + right - left), 180, 360, colour)
                pen.rectangle((left, min(bottom, top + (right - left) / 2), right, bottom), colour)
            case "line":
                pen.line(xy, colour, width=round(unit * 0.6), joint="curve")
            case "polygon":
                pen.polygon(xy, colour)
            case _:
                raise ValueError(f"No such shape: {shape}")


def _write_clue(pen: ImageDraw.ImageDraw, card: Postcard) -> None:
    top = MARGIN + GRID[1] * PIXELS
    spanish = card.clue["es"]
    in_two_even_lines = textwrap.fill(spanish, len(spanish) // 2 + 6)
    for text, size, colour, y in (
        (in_two_even_lines, 44, INK, top + 70),
        (card.clue["en"], 27, FADED_INK, top + 150),
    ):
        font = ImageFont.truetype(settings.BASE_DIR / FONT, size)
        pen.multiline_text((SIZE[0] / 2, y), text, colour, font, anchor="mm", align="center")


def _exif(card: Postcard, taken_at: datetime) -> Image.Exif:
    exif = Image.Exif()
    exif[IFD.Exif] = {Base.DateTimeOriginal: f"{taken_at:%Y:%m:%d %H:%M:%S}"}
    exif[IFD.GPSInfo] = {
        GPS.GPSLatitudeRef: "S" if card.lat < 0 else "N",
        GPS.GPSLatitude: _degrees_minutes_seconds(card.lat),
        GPS.GPSLongitudeRef: "W" if card.lon < 0 else "E",
        GPS.GPSLongitude: _degrees_minutes_seconds(card.lon),
        GPS.GPSAltitudeRef: b"\0",
        GPS.GPSAltitude: float(card.altitude_m),
    }
    return exif


def _degrees_minutes_seconds(angle: float) -> tuple[float, float, float]:
    minutes, seconds = divmod(abs(angle) * 3600, 60)
    return (*divmod(minutes, 60), round(seconds, 3))
