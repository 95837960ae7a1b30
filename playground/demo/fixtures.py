"""Reads fixtures/playground/."""

from functools import cache
from typing import TypeVar

import msgspec
from django.conf import settings

T = TypeVar("T")


class People(msgspec.Struct, frozen=True):
    group: str
    owner: str
    simulated: list[str]
    sources: list[str]
    newcomers: list[str]


class Postcard(msgspec.Struct, frozen=True):
    name: dict[str, str]  # by language, as is the clue
    clue: dict[str, str]
    lat: float
    lon: float
    altitude_m: int
    ground: str
    shapes: str


class Light(msgspec.Struct, frozen=True):
    """A time of day, and the colour that it gives each thing."""

    hour: int
    zenith: str
    horizon: str
    sun: str
    far: str
    main: str
    shade: str
    white: str
    land: str
    water: str


@cache
def people() -> People:
    return _read("people.toml", People)


@cache
def postcards() -> list[Postcard]:
    return list(_read("postcards.toml", dict[str, Postcard]).values())


@cache
def lights() -> list[Light]:
    return list(_read("lights.toml", dict[str, Light]).values())


def _read(name: str, shape: type[T]) -> T:
    path = settings.BASE_DIR / "fixtures" / "playground" / name
    return msgspec.toml.decode(path.read_bytes(), type=shape)
