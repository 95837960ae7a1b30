"""Changing a group's settings. Which there are, and their options, follow from the model."""

import zoneinfo
from datetime import datetime
from typing import Any

from django.db import models

from bot.models import Group, GroupSettings
from games.services import clock, lobby

# Offered as buttons. Any other can be typed.
COMMON_TIME_ZONES = (
    "Europe/Madrid",
    "Atlantic/Canary",
    "America/Mexico_City",
    "America/Guatemala",
    "America/Bogota",
    "America/Lima",
    "America/Caracas",
    "America/Santiago",
    "America/Argentina/Buenos_Aires",
    "America/Montevideo",
    "America/New_York",
    "America/Los_Angeles",
    "Europe/London",
    "Europe/Bucharest",
    "UTC",
)


def fields() -> dict[str, "models.Field[Any, Any]"]:
    by_name = {field.name: field for field in Group._meta.fields}
    return {name: by_name[name] for name in GroupSettings.__annotations__}


def options(name: str) -> list[tuple[object, str]]:
    """A setting's values with their labels; none for a switch."""
    if name == "time_zone":
        return [(zone, zone.rpartition("/")[2].replace("_", " ")) for zone in COMMON_TIME_ZONES]
    return [(value, str(label)) for value, label in fields()[name].flatchoices]


def parse(name: str, text: str) -> object | None:
    """The value that a button or a typed zone stands for; None if it is not one."""
    if name not in fields():
        return None
    if name == "time_zone":
        wanted = "/" + text.lower().replace(" ", "_")
        zones = sorted(zoneinfo.available_timezones(), key=lambda zone: (-zone.count("/"), zone))
        exact = (zone for zone in zones if f"/{zone.lower()}" == wanted)
        by_city = (zone for zone in zones if zone.lower().endswith(wanted))
        return next(exact, None) or next(by_city, None)
    values = [value for value, _ in options(name)] or [False, True]
    return next((value for value in values if str(value) == text), None)


def change(group: Group, name: str, value: object, *, now: datetime) -> None:
    setattr(group, name, value)
    group.save(update_fields=[name])
    if name == "own_photos":
        with clock.open_lobby(group=group, now=now) as game:
            if game:
                lobby.refresh(game, now)
