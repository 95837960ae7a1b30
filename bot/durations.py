from collections.abc import Callable
from datetime import datetime, timedelta

from django.conf import settings

Clock = Callable[[], datetime]


def scaled(seconds: float) -> timedelta:
    """How long a game duration really lasts under `TIME_SCALE`."""
    return timedelta(seconds=seconds * settings.TIME_SCALE)


def unscaled(real: timedelta) -> float:
    """A real duration, in the seconds that players are told about."""
    return round(real.total_seconds() / settings.TIME_SCALE, 3)
