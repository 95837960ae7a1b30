"""Areas that hold a place, and that people can find on a map. Named in the active language."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from geo.atlas.countries import country_name
from geo.atlas.descriptions import describe_traits
from geo.atlas.grid import spans
from geo.atlas.mainlands import mainland_of
from geo.atlas.provinces import province_at
from geo.atlas.survey import Condition, Spot, Survey
from geo.atlas.terrain import surroundings
from geo.atlas.towns import TOWNS_GRID, towns_in
from geo.points import Point, distance_m, wrap_longitude

# By how far north and how far east each lies.
_SIDES = {
    (1, 0): gettext_lazy("north"),
    (-1, 0): gettext_lazy("south"),
    (0, 1): gettext_lazy("east"),
    (0, -1): gettext_lazy("west"),
    (1, 1): gettext_lazy("north-east"),
    (1, -1): gettext_lazy("north-west"),
    (-1, 1): gettext_lazy("south-east"),
    (-1, -1): gettext_lazy("south-west"),
}
_CELLS_TRIED, _TOWNS_TRIED = 20, 6
_REACH_PER_TOWN_RADIUS, _WELL_KNOWN_RADIUS_M = 110, 1800  # that of 50,000 people
# Spanish names that need their article after "en".
_ARTICLES = {"Comunidad": "la", "Región": "la", "País": "el", "Islas": "las"}
# Of the survey's reach: round figures on every scale.
_SIXTHS = (2, 3, 4, 5)

Side = tuple[int, int]


@dataclass(frozen=True)
class Area:
    name: str  # to follow a comma: "in Andalusia"
    holds: Condition
    name_after_country: str = ""  # where `name` would repeat it


def whole_country(code: str) -> Area:
    name = _inside(country_name(code, str(get_language())))
    return Area(name, lambda spot: spot.country == code)


def parts_of_country(place: Spot) -> Iterator[Area]:
    """The halves of its country that hold a place, then its quarter."""
    code = place.country
    mainland = mainland_of(code) if code else None
    if not code or not mainland or not mainland.spans(place.point):
        return
    for side in _sides(mainland.middle, place.point):
        if all(side):
            names = _("in the {side} quarter of {country}"), _("in the {side} quarter")
        else:
            names = _("in the {side} half of {country}"), _("in the {side} half")
        words = {"side": _SIDES[side], "country": country_name(code, str(get_language()))}
        name, short = (each.format(**words) for each in names)
        yield Area(name, partial(_is_in_part, code, mainland.middle, side), short)


def divisions(place: Spot) -> Iterator[Area]:
    """A place's region, where the country has them, then its province."""
    own, code = place.province, place.country
    named = province_at(place.point, str(get_language()), country=code) if own else None
    if not own or not named:
        return

    def in_region(spot: Spot) -> bool:
        return spot.country == code and bool(spot.province and spot.province.region == own.region)

    if own.region:
        yield Area(_inside(named.region), in_region)
    if code in {"ES", "IT"}:
        text = _("in the province of {place}")
    else:
        text = _("in the department of {place}") if code == "FR" else _("in the {place} region")
    name = text.format(place=named.name)
    yield Area(name, lambda spot: spot.country == code and spot.province == own)


def terrains(place: Spot, altitude_m: float | None) -> Iterator[Area]:
    """Each trait of its surroundings on which the photo's own altitude and the map agree."""
    by_photo = surroundings(place.point, altitude_m=altitude_m)
    for trait, name in describe_traits(place.surroundings).items():
        if getattr(by_photo, trait) == getattr(place.surroundings, trait):
            yield Area(name, partial(_shares_trait, trait, place))


def beside_towns(place: Spot, survey: Survey) -> Iterator[Area]:
    """Areas named by where they lie from a town.

    The towns are picked from the survey, largest first: the place's nearest would betray it.
    """
    reach_m = survey.ring.farthest_m
    spread = survey.spots[:: max(len(survey.spots) // _CELLS_TRIED, 1)]
    lat_span, lon_span = spans(survey.ring.centre, reach_m)
    # The wider the search, the larger a town must be for anyone to know it.
    least_m = min(reach_m / _REACH_PER_TOWN_RADIUS, _WELL_KNOWN_RADIUS_M)

    def wanted(lat: float, lon: float, radius_m: int) -> bool:
        centre = survey.ring.centre
        return (
            radius_m >= least_m
            and abs(lat - centre.lat) <= lat_span
            and abs(wrap_longitude(lon - centre.lon)) <= lon_span
        )

    cells = sorted({TOWNS_GRID.cell_at(spot.point) for spot in spread})
    towns = [town for cell in cells for town in towns_in(cell, wanted)]
    for town in sorted(towns, key=lambda town: -town.radius_m)[:_TOWNS_TRIED]:
        name = town.spanish if str(get_language()).startswith("es") else town.english
        yield from _beside(name, town.point, place, survey)


def beside_centre(place: Spot, survey: Survey) -> Iterator[Area]:
    """Areas named by where they lie from the last sighting, for when there is nothing else."""
    return _beside(_("the last sighting"), survey.ring.centre, place, survey)


def _inside(name: str) -> str:
    article = _ARTICLES.get(name.split()[0])
    return _("in {place}").format(place=f"{article} {name}" if article else name)


def _beside(landmark: str, at: Point, place: Spot, survey: Survey) -> Iterator[Area]:
    def words(text: str, **values: object) -> str:
        # Spanish contracts "de el", though not before a name: "de El Cairo".
        return text.format(landmark=landmark, **values).replace(" de el ", " del ")

    for side in _sides(at, place.point):
        text = _("{side} of {landmark}") if all(side) else _("farther {side} than {landmark}")
        yield Area(words(text, side=_SIDES[side]), partial(_is_on_side, at, side))
    for sixths in _SIXTHS:
        metres = survey.ring.farthest_m * sixths / 6
        near = distance_m(at, place.point) < metres
        text = _("under {km} km from {landmark}") if near else _("over {km} km from {landmark}")
        yield Area(words(text, km=round(metres / 1000)), partial(_is_near, at, metres, near))


def _sides(of: Point, point: Point) -> list[Side]:
    north = 1 if point.lat >= of.lat else -1
    east = 1 if wrap_longitude(point.lon - of.lon) >= 0 else -1
    return [(north, 0), (0, east), (north, east)]


def _is_on_side(of: Point, side: Side, spot: Spot) -> bool:
    return side in _sides(of, spot.point)


def _is_in_part(code: str, middle: Point, side: Side, spot: Spot) -> bool:
    return spot.country == code and _is_on_side(middle, side, spot)


def _is_near(to: Point, metres: float, near: bool, spot: Spot) -> bool:
    return (distance_m(to, spot.point) < metres) == near


def _shares_trait(trait: str, place: Spot, spot: Spot) -> bool:
    return bool(getattr(spot.surroundings, trait) == getattr(place.surroundings, trait))
