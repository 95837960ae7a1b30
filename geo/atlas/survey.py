"""How much ground meets some conditions, measured by counting evenly spread spots.

The spots lie on fixed lattices, so a process looks each one up only once.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from geo.atlas.countries import Territory, territory_at
from geo.atlas.grid import spans
from geo.atlas.provinces import Province, province_at
from geo.atlas.regions import Waters, waters_at
from geo.atlas.terrain import Surroundings, surroundings
from geo.points import EARTH_RADIUS_M, Point
from geo.shapes import Ring

_STEPS_TO_THE_EDGE = 9
# With so many, a share is right to about 4 points.
_ENOUGH_SPOTS = 80
_MOST_HALVINGS = 5


@dataclass(frozen=True, eq=False)
class Spot:
    """A position, and what the atlas says of it once asked."""

    point: Point

    @cached_property
    def territory(self) -> Territory | None:
        return territory_at(self.point)

    @property
    def country(self) -> str | None:
        return self.territory.country if self.territory else None

    @cached_property
    def waters(self) -> Waters | None:
        return None if self.territory else waters_at(self.point)

    @cached_property
    def province(self) -> Province | None:
        return province_at(self.point, "en", country=self.country) if self.country else None

    @cached_property
    def surroundings(self) -> Surroundings:
        return surroundings(self.point)


Condition = Callable[[Spot], bool]


@dataclass(frozen=True)
class Survey:
    """The ground in a ring that meets every condition. It is known to hold `inside`."""

    ring: Ring
    inside: Point
    conditions: tuple[Condition, ...]
    halvings: int
    spots: tuple[Spot, ...]

    @classmethod
    def of(cls, ring: Ring, *, inside: Point) -> "Survey":
        spots = _lattice(ring.centre, ring.farthest_m, ring.farthest_m / _STEPS_TO_THE_EDGE)
        return cls(ring, inside, (), 0, tuple(spot for spot in spots if ring.holds(spot.point)))

    @property
    def step_m(self) -> float:
        return self.ring.farthest_m / _STEPS_TO_THE_EDGE / (1 << self.halvings)

    @property
    def area_km2(self) -> float:
        return len(self.spots) * (self.step_m / 1000) ** 2

    def share(self, condition: Condition) -> float:
        return sum(map(condition, self.spots)) / max(len(self.spots), 1)

    def where(self, condition: Condition) -> "Survey":
        """This survey, narrowed by one more condition.

        What is left is looked at more closely, so that an island is measured too.
        """
        spots, conditions = tuple(filter(condition, self.spots)), (*self.conditions, condition)
        survey = Survey(self.ring, self.inside, conditions, self.halvings, spots)
        while len(survey.spots) < _ENOUGH_SPOTS and survey.halvings < _MOST_HALVINGS:
            survey = survey._closer()
        return survey

    def _closer(self) -> "Survey":
        seeds, step_m = [*(spot.point for spot in self.spots), self.inside], self.step_m
        near = {spot.point: spot for seed in seeds for spot in _lattice(seed, step_m, step_m / 2)}
        spots = tuple(
            spot
            for spot in near.values()
            if self.ring.holds(spot.point) and all(meets(spot) for meets in self.conditions)
        )
        return Survey(self.ring, self.inside, self.conditions, self.halvings + 1, spots)


def _lattice(centre: Point, radius_m: float, step_m: float) -> Iterator[Spot]:
    """The spots in the box around a circle."""
    lat_span, lon_span = spans(centre, radius_m)
    step = math.degrees(step_m / EARTH_RADIUS_M)
    south, north = max(centre.lat - lat_span, -90), min(centre.lat + lat_span, 90)
    for row in range(math.ceil(south / step), math.floor(north / step) + 1):
        lat = min(max(row * step, -90), 90)
        around = max(round(360 * math.cos(math.radians(lat)) / step), 1)
        west, east = ((centre.lon + 180 + off) * around / 360 for off in (-lon_span, lon_span))
        for column in range(math.ceil(west), math.floor(east) + 1)[:around]:
            yield _spot(lat, column % around * 360 / around - 180)


@lru_cache(maxsize=4096)
def _spot(lat: float, lon: float) -> Spot:
    return Spot(Point(lat, lon))
