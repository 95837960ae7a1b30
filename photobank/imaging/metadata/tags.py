from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Angle:
    """A latitude or a longitude as written."""

    parts: tuple[float, ...] = ()  # degrees, then perhaps minutes and seconds; 0/0 is NaN
    hemisphere: str = ""


@dataclass(frozen=True, slots=True)
class Tags:
    """What one block of metadata claims, in a common form but not yet checked."""

    latitude: Angle = Angle()
    longitude: Angle = Angle()
    altitude: float | None = None
    below_sea_level: bool = False
    local_times: tuple[str, ...] = ()  # the most trusted first
    utc_time: str = ""
    orientation: int | None = None
