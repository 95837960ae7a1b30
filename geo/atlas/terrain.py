"""The kind of country around a position, in bands too coarse to give the position away."""

from dataclasses import dataclass
from enum import StrEnum, auto

from geo.atlas import rasters
from geo.points import Point


class Shore(StrEnum):
    AT_SEA = auto()
    COAST = auto()
    INLAND = auto()


class Relief(StrEnum):
    LOWLAND = auto()
    UPLAND = auto()
    HIGHLAND = auto()


class Settlement(StrEnum):
    RURAL = auto()
    URBAN = auto()


class Climate(StrEnum):
    TROPICAL = auto()
    DESERT = auto()
    SEMI_ARID = auto()
    MEDITERRANEAN = auto()
    SUBTROPICAL = auto()
    TEMPERATE = auto()
    CONTINENTAL = auto()
    POLAR = auto()


@dataclass(frozen=True, slots=True)
class Surroundings:
    """A position's shore, relief, settlement and climate.

    At sea it is always lowland and rural, and its climate is the latitude's.
    """

    shore: Shore
    relief: Relief
    settlement: Settlement
    climate: Climate


UPLAND_FROM_M = 500
HIGHLAND_FROM_M = 1500
_LOWEST_GROUND_M = -450
_HIGHEST_GROUND_M = 8900
_CLIMATE_BELTS = {23.5: Climate.TROPICAL, 35: Climate.SUBTROPICAL, 60: Climate.TEMPERATE}


def surroundings(point: Point, *, altitude_m: float | None = None) -> Surroundings:
    """The surroundings of a position.

    `altitude_m`, a photo's own, is preferred to the map's, which is poor on steep ground.
    """
    shore = shore_at(point)
    if shore is Shore.AT_SEA:
        return Surroundings(shore, Relief.LOWLAND, Settlement.RURAL, climate_belt(point.lat))
    return Surroundings(
        shore,
        _relief(point, altitude_m),
        list(Settlement)[rasters.SETTLEMENT.at(point)],
        list(Climate)[rasters.CLIMATE.at(point)],
    )


def shore_at(point: Point) -> Shore:
    return list(Shore)[rasters.SHORE.at(point)]


def climate_belt(lat: float) -> Climate:
    return next((belt for edge, belt in _CLIMATE_BELTS.items() if abs(lat) < edge), Climate.POLAR)


def _relief(point: Point, altitude_m: float | None) -> Relief:
    # Phones write exactly 0 when they have no altitude.
    if not altitude_m or not _LOWEST_GROUND_M <= altitude_m <= _HIGHEST_GROUND_M:
        return list(Relief)[rasters.RELIEF.at(point)]
    if altitude_m >= HIGHLAND_FROM_M:
        return Relief.HIGHLAND
    return Relief.UPLAND if altitude_m >= UPLAND_FROM_M else Relief.LOWLAND
