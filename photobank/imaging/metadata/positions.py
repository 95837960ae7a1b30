"""Whether tags give a real position."""

import math

from geo.points import Point
from photobank.imaging.metadata.tags import Angle, Tags

LOWEST_M, HIGHEST_M = -500, 15_000  # below the Dead Sea, above an airliner


def point_of(tags: Tags) -> Point | None:
    lat = _degrees(tags.latitude, positive="N", negative="S")
    lon = _degrees(tags.longitude, positive="E", negative="W")
    if lat is None or lon is None or lat == lon == 0:
        return None
    try:
        return Point(lat, lon)
    except ValueError:
        return None


def is_blanked(tags: Tags) -> bool:
    """Whether the coordinates are there, but as zeros or as 0/0."""
    parts = tags.latitude.parts + tags.longitude.parts
    return bool(parts) and all(part == 0 or math.isnan(part) for part in parts)


def altitude_of(tags: Tags) -> float | None:
    if tags.altitude is None:
        return None
    metres = -abs(tags.altitude) if tags.below_sea_level else tags.altitude
    return metres if LOWEST_M <= metres <= HIGHEST_M else None


def _degrees(angle: Angle, *, positive: str, negative: str) -> float | None:
    hemisphere = angle.hemisphere[:1].upper()
    parts = list(angle.parts)
    # Cameras that write decimal minutes or degrees may leave the finer parts as 0/0.
    while parts and math.isnan(parts[-1]):
        parts.pop()
    if hemisphere not in (positive, negative) or not 1 <= len(parts) <= 3:
        return None
    if any(abs(part) > 60 for part in parts[1:]):  # 60 itself comes from rounding
        return None
    size = sum(abs(part) / unit for part, unit in zip(parts, (1, 60, 3600), strict=False))
    # A minus sign repeats or stands in for the hemisphere: it never cancels it.
    return -size if hemisphere == negative or min(parts) < 0 else size
