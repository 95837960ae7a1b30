from dataclasses import dataclass, field
from datetime import datetime

from geo.points import Point
from photobank.imaging.criteria import Fault


@dataclass(frozen=True, slots=True)
class Inspection:
    fault: Fault | None  # the first criterion that fails: format, then size, then position
    point: Point | None = None
    altitude_m: float | None = None
    taken_at: datetime | None = None  # naive: the time on a clock where the photo was taken


@dataclass(frozen=True, slots=True)
class Published:
    jpeg: bytes = field(repr=False)
    fingerprint: bytes = field(repr=False)
