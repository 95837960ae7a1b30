"""What a round's two bulletins say.

Each has a headline: the continent, then the country. If that rules out less than half of the
ground still possible, a narrower clue comes with it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from django.utils import translation

from games.rules import limits, scales
from geo import atlas
from geo.atlas import areas
from geo.atlas.areas import Area
from geo.atlas.survey import Spot, Survey
from geo.points import Point

# Of the ground that was possible, a bulletin should leave between these shares. The second is
# under a half by the error of measuring it.
LEAST_LEFT, MOST_LEFT = 0.1, 0.45
# The least ground that a clue may leave on any scale: well over a circle of 1 km.
FINEST_KM2 = 8
# The first bulletin leaves this many times the least, so that the second can narrow it.
ROOM_FOR_SECOND = 4
# In a smaller search, a country's middle and the atlas's terrain are too vague to go by.
PARTS_FROM_M, TERRAIN_FROM_M = 300_000, 50_000
LOOKALIKES = 24


@dataclass(frozen=True)
class Bulletin:
    text: str
    areas: tuple[Area, ...]  # all that it and any earlier one have said
    lookalikes: tuple[Point, ...] = ()  # the second's: places spread over the ground that it leaves

    def holds(self, point: Point) -> bool:
        spot = Spot(point)
        return all(area.holds(spot) for area in self.areas)


def write(
    point: Point,
    sighting: Point,
    *,
    scale_km: float,
    language: str,
    altitude_m: float | None = None,
) -> tuple[Bulletin, Bulletin]:
    """A round's two bulletins. For a photo at sea, the ground that counts is the sea's."""
    place = Spot(point)
    search = Survey.of(scales.search_area(sighting, scale_km), inside=point)
    ground = search.where(lambda spot: (spot.country is None) == (place.country is None))
    finest_km2 = max(FINEST_KM2, scales.shrunk(limits.SMALLEST_NAMED_COUNTRY_KM2, scale_km))
    region, country = headlines(point, language=language, altitude_m=altitude_m)
    with translation.override(language):
        options = _options(place, ground, altitude_m, is_first=True)
        first = _narrower(region, options, ground, finest_km2 * ROOM_FOR_SECOND)
        said = (region, first) if first else (region,)
        left = ground.where(lambda spot: all(area.holds(spot) for area in said))
        options = _options(place, left, altitude_m, is_first=False)
        second = _narrower(country, options, left, finest_km2)

    # The second stands by itself, so it repeats the first one's clue unless it implies it.
    latest = (country, second) if second else (country,)
    fitting = (spot for spot in ground.spots if all(area.holds(spot) for area in latest))
    repeated = (first,) if first and not all(map(first.holds, fitting)) else ()
    names_country = _can_name_country(place)
    clues = [
        (names_country and area.name_after_country) or area.name
        for area in (*repeated, *latest[1:])
    ]
    return (
        Bulletin(", ".join(area.name for area in said), said),
        Bulletin(", ".join([country.name, *clues]), said + latest, _lookalikes(left, latest)),
    )


def headlines(point: Point, *, language: str, altitude_m: float | None) -> tuple[Area, Area]:
    """The continent and the country, or the surroundings if it would say too much or nothing."""
    place = Spot(point)

    def in_region(spot: Spot) -> bool:
        if place.territory and spot.territory:
            return place.territory.region is spot.territory.region
        return place.waters is spot.waters

    region = Area(atlas.region_name(point, language), in_region)
    if place.country and _can_name_country(place):
        name = atlas.country_name(place.country, language)
        return region, Area(name, lambda spot: spot.country == place.country)
    name = atlas.describe_surroundings(atlas.surroundings(point, altitude_m=altitude_m), language)
    return region, Area(name, lambda spot: spot.surroundings == place.surroundings)


def _lookalikes(survey: Survey, within: Sequence[Area]) -> tuple[Point, ...]:
    left = [spot.point for spot in survey.spots if all(area.holds(spot) for area in within)]
    count = min(len(left), LOOKALIKES)
    return tuple(left[number * len(left) // count] for number in range(count))


def _can_name_country(place: Spot) -> bool:
    code = place.country
    if not code or code == "AQ":  # Antarctica is the first bulletin already
        return False
    return atlas.country_area_km2(code) >= limits.SMALLEST_NAMED_COUNTRY_KM2


def _options(
    place: Spot, survey: Survey, altitude_m: float | None, *, is_first: bool
) -> Iterator[Area]:
    """The plainest first. They are looked up one by one, and the first few nearly always do."""
    reach_m = survey.ring.farthest_m
    if place.country and _can_name_country(place):
        parts = list(areas.parts_of_country(place)) if reach_m >= PARTS_FROM_M else []
        if is_first:
            yield areas.whole_country(place.country)
            yield from parts
            yield from areas.divisions(place)
        else:
            yield from areas.divisions(place)
            yield from reversed(parts)  # after one half, the quarter says more than another
        if reach_m >= TERRAIN_FROM_M:
            yield from areas.terrains(place, altitude_m)
    yield from areas.beside_towns(place, survey)
    yield from areas.beside_centre(place, survey)


def _narrower(
    headline: Area, options: Iterable[Area], survey: Survey, finest_km2: float
) -> Area | None:
    """The first clue that leaves a fair share; failing that, the one that comes nearest to it."""
    unaided = survey.share(headline.holds)
    if unaided <= MOST_LEFT:
        return None
    others: list[tuple[float, Area]] = []
    for option in options:
        left = sum(headline.holds(spot) and option.holds(spot) for spot in survey.spots)
        share = left / len(survey.spots)
        if share < unaided and share * survey.area_km2 >= finest_km2:
            if LEAST_LEFT <= share <= MOST_LEFT:
                return option
            others.append((share, option))
    best = min(others, key=lambda each: (each[0] > 0.5, abs(each[0] - MOST_LEFT)), default=None)
    return best[1] if best else None
