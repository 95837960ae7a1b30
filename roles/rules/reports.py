"""What a report says.

A false report is the true report of some other place where the photo could have been taken, so
nothing about it can give it away. Where it can be, that is a place which the bulletins leave too.
"""

import enum
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from itertools import islice
from random import Random
from typing import Any

from games.rules import scales
from games.rules.limits import CLUE_SCALE_KM, SIGHTING_KM
from geo import atlas, sun
from geo.points import Point, bearing_deg, destination, distance_m
from geo.shapes import Band, Ring, Shape, Wedge
from roles.rules import limits
from roles.rules.editions import WIDE, Widths

RADAR_STEP_KM = 10
BAND_STEPS = 2  # a band is so many steps wide, so that two true ones may differ
DAY_MIN = 24 * 60
# Clocks run an hour or so either side of the sun, so only one that high or low is sure.
SOLAR_NOON_MIN = sun.SOLAR_NOON_MIN
SURE_SUN_DEG = 20
SEASONS = ("winter", "spring", "summer", "autumn")
# How long to look for other land before settling for the sea, as around a lone island.
LAND_TRIES = 60
# How far off a cover's time is, on a day too short for a false report's.
SHORT_LIE_MIN = 60

# satellite: bearing · radar: from_km, to_km · latitude: from_deg, to_deg
# forensic: minute, season · terrain: shore, relief, settlement, climate
Content = dict[str, Any]


class Kind(enum.StrEnum):
    SATELLITE = "satellite"
    RADAR = "radar"
    LATITUDE = "latitude"
    FORENSIC = "forensic"
    TERRAIN = "terrain"


# Those that have a shape on the map.
LOCATING = frozenset({Kind.SATELLITE, Kind.RADAR, Kind.LATITUDE})


@dataclass(frozen=True)
class Scene:
    """The facts of a round that reports are about."""

    place: Point
    sighting: Point
    taken_at: datetime | None = None
    altitude_m: float | None = None
    scale_km: float = CLUE_SCALE_KM
    lookalikes: Sequence[Point] = ()  # places that both bulletins leave possible
    widths: Widths = WIDE

    @property
    def bearing(self) -> float:
        return bearing_deg(self.sighting, self.place)

    @property
    def km(self) -> float:
        return distance_m(self.sighting, self.place) / 1000

    @property
    def surroundings(self) -> atlas.Surroundings:
        return atlas.surroundings(self.place, altitude_m=self.altitude_m)

    @property
    def on_land(self) -> bool:
        return self.surroundings.shore is not atlas.Shore.AT_SEA


def possible_kinds(scene: Scene) -> list[Kind]:
    """The kinds of report that a round can have. The atlas has no terrain for the open sea."""
    lacking = {Kind.FORENSIC: scene.taken_at is None, Kind.TERRAIN: not scene.on_land}
    return [kind for kind in Kind if not lacking.get(kind)]


def can_be_falsified(kind: Kind, scene: Scene) -> bool:
    """Whether a believable false report of this kind can be made.

    The photo shows whether it was day or night, and a winter's day has no 5 hours to spare.
    """
    if kind is not Kind.FORENSIC:
        return True
    assert scene.taken_at
    light = _light(scene, _minute_of(scene.taken_at))
    far_times = _far_times(scene, limits.FALSE_CLOCK_MIN)
    return abs(light) == SURE_SUN_DEG and any(_light(scene, m) == light for m in far_times)


def true_report(kind: Kind, scene: Scene, rng: Random) -> Content:
    return _WRITERS[kind](scene, rng)


def false_report(kind: Kind, scene: Scene, rng: Random) -> Content:
    if kind is Kind.FORENSIC:
        return _false_forensic(scene, rng, limits.FALSE_CLOCK_MIN)
    if kind is Kind.TERRAIN:
        return _false_terrain(scene, rng)
    reports = (true_report(kind, other, rng) for other in _other_scenes(scene, rng))
    return next(report for report in reports if _misses(kind, report, scene))


def cover_story(kind: Kind, scene: Scene, rng: Random) -> Content:
    """A mole's ready lie: a false report, unless the photo's light would give that away."""
    if can_be_falsified(kind, scene):
        return false_report(kind, scene, rng)
    return _false_forensic(scene, rng, SHORT_LIE_MIN)


def shape_of(kind: Kind, content: Content, *, sighting: Point, scale_km: float) -> Shape | None:
    """Where it says the place is. Only public facts go in, so a false one is drawn like any."""
    area = scales.search_area(sighting, scale_km)
    match kind:
        case Kind.SATELLITE:
            return Wedge(area, content["bearing"], 360 / limits.COMPASS_POINTS)
        case Kind.RADAR:
            return Ring(sighting, content["from_km"] * 1000, content["to_km"] * 1000)
        case Kind.LATITUDE:
            return Band(area, content["from_deg"], content["to_deg"])
    return None


def sun_suggested(content: Content, *, sighting: Point) -> sun.Sun:
    """The sun that a forensic report implies, in mid-season at the sighting's latitude."""
    quarter = SEASONS.index(content["season"]) + (2 if sighting.lat < 0 else 0)
    return sun.position(sighting.lat, 15 + 91 * (quarter % 4), content["minute"])


def radar_ranges(scale_km: float, widths: Widths) -> list[Content]:
    """All that a radar can say, nearest first."""
    (nearest, farthest), width = SIGHTING_KM, widths.radar_km
    return [
        {"from_km": scales.shrunk(start, scale_km), "to_km": scales.shrunk(start + width, scale_km)}
        for start in range(nearest, farthest - width + 1, RADAR_STEP_KM)
    ]


def band_step_deg(scale_km: float, widths: Widths) -> float:
    return scales.shrunk(widths.band_deg / BAND_STEPS, scale_km)


def latitude_band(number: int, scale_km: float, widths: Widths) -> Content:
    """The band of that number. They overlap, and are counted from the equator, a step apart."""
    pole = round(90 / band_step_deg(scale_km, widths))
    start = min(max(number, -pole), pole - BAND_STEPS) * widths.band_deg / BAND_STEPS
    south, north = (scales.shrunk(edge, scale_km) for edge in (start, start + widths.band_deg))
    return {"from_deg": south, "to_deg": north}


def _satellite(scene: Scene, rng: Random) -> Content:
    step = 360 / limits.COMPASS_POINTS
    return {"bearing": round(scene.bearing / step) * step % 360}


def _radar(scene: Scene, rng: Random) -> Content:
    nearest, farthest = scales.sighting_km(scene.scale_km)
    km = min(max(scene.km, nearest), farthest)
    off_centre = scales.shrunk(RADAR_STEP_KM / 2, scene.scale_km)
    fitting = [
        each
        for each in radar_ranges(scene.scale_km, scene.widths)
        if each["from_km"] <= km <= each["to_km"]
        and abs((each["from_km"] + each["to_km"]) / 2 - km) >= off_centre
    ]
    return rng.choice(fitting)


def _latitude(scene: Scene, rng: Random) -> Content:
    number = math.floor(scene.place.lat / band_step_deg(scene.scale_km, scene.widths))
    return latitude_band(number - rng.randrange(BAND_STEPS), scene.scale_km, scene.widths)


def _forensic(scene: Scene, rng: Random) -> Content:
    assert scene.taken_at
    step = limits.CLOCK_STEP_MIN
    quarter = scene.taken_at.month // 3 + (2 if scene.place.lat < 0 else 0)
    minute = math.floor(_minute_of(scene.taken_at) / step + 0.5) * step % DAY_MIN
    return {"minute": minute, "season": SEASONS[quarter % 4]}


def _terrain(scene: Scene, rng: Random) -> Content:
    return asdict(scene.surroundings)


_WRITERS: dict[Kind, Callable[[Scene, Random], Content]] = {
    Kind.SATELLITE: _satellite,
    Kind.RADAR: _radar,
    Kind.LATITUDE: _latitude,
    Kind.FORENSIC: _forensic,
    Kind.TERRAIN: _terrain,
}


def _misses(kind: Kind, report: Content, scene: Scene) -> bool:
    if kind is Kind.SATELLITE:
        return _apart(report["bearing"], scene.bearing, turn=360) >= limits.FALSE_BEARING_DEG
    if kind is Kind.RADAR:
        return not report["from_km"] <= scene.km <= report["to_km"]
    return not report["from_deg"] <= scene.place.lat <= report["to_deg"]


def _false_forensic(scene: Scene, rng: Random, off_by_min: int) -> Content:
    """Another time of the same day, with light as like the photo's as there is."""
    assert scene.taken_at
    light = _light(scene, _minute_of(scene.taken_at))
    far_times = _far_times(scene, off_by_min)
    unlikeness = {minute: abs(_light(scene, minute) - light) for minute in far_times}
    least = min(unlikeness.values())
    minute = rng.choice([minute for minute in unlikeness if unlikeness[minute] == least])
    return _forensic(scene, rng) | {"minute": minute}


def _far_times(scene: Scene, off_by_min: int) -> list[int]:
    assert scene.taken_at
    # Half a step more, so that it is as far from the rounded time of a true report.
    least = off_by_min + limits.CLOCK_STEP_MIN / 2
    minutes = range(0, DAY_MIN, limits.CLOCK_STEP_MIN)
    return [m for m in minutes if _apart(m, _minute_of(scene.taken_at), turn=DAY_MIN) >= least]


def _light(scene: Scene, minute: float) -> float:
    """Roughly the sun's height in degrees, as far as a photo can show it."""
    assert scene.taken_at
    height = sun.position(scene.place.lat, scene.taken_at.timetuple().tm_yday, minute).height_deg
    return max(-SURE_SUN_DEG, min(height, SURE_SUN_DEG))


def _false_terrain(scene: Scene, rng: Random) -> Content:
    truth = scene.surroundings
    # The photo's altitude and the map's may disagree, and neither would be a lie.
    truths = {truth, atlas.surroundings(scene.place)}
    for other in islice(_other_scenes(scene, rng), LAND_TRIES):
        if other.on_land and other.surroundings not in truths:
            return _terrain(other, rng)
    (settlement,) = set(atlas.Settlement) - {truth.settlement}
    return asdict(replace(truth, settlement=settlement))


def _other_scenes(scene: Scene, rng: Random) -> Iterator[Scene]:
    """Places that fit the same sighting, without end: lookalikes, then land if the photo is."""

    def at(place: Point) -> Scene:
        return replace(scene, place=place, altitude_m=None)

    def anywhere() -> Scene:
        bearing, km = rng.uniform(0, 360), rng.uniform(*scales.sighting_km(scene.scale_km))
        return at(destination(scene.sighting, bearing_deg=bearing, distance_m=km * 1000))

    yield from map(at, rng.sample(scene.lookalikes, len(scene.lookalikes)))
    if scene.on_land:
        yield from (other for _ in range(LAND_TRIES) if (other := anywhere()).on_land)
    while True:
        yield anywhere()


def _minute_of(moment: datetime) -> float:
    return moment.hour * 60 + moment.minute + moment.second / 60


def _apart(a: float, b: float, *, turn: int) -> float:
    return abs(math.remainder(a - b, turn))
