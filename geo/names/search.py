"""Which place someone means by a name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from geo.atlas.countries import country_name
from geo.atlas.provinces import province_at
from geo.names import index
from geo.names.index import NamedPlace, PlaceKind
from geo.names.spelling import key_of
from geo.points import Point, distance_m

MAX_LENGTH = 120

_SEPARATOR = re.compile(r"[,;()\n]")
_ARTICLE = re.compile(r"^(?:el|la|los|las|the|en|in) ")
_PREPOSITION = re.compile(r" (?:de|del|en|in|of)$")
# Too wide for a guess, and not to be taken for the islets and villages that share their names.
_CONTINENTS = {"africa", "america", "asia", "europa", "europe", "oceania"}
_POSTCODE = re.compile(r"\b\w{0,2}\d[\w-]{3,9}\b")
_MAX_PARTS = 4
_MAX_WORDS_IN_AN_AREA = 3
_NICKNAME_SHARE = 1 / 20
_TOO_NEAR_SHARE = 1 / 5
_OUTSHONE_SHARE = 1 / 1000
_AROUND_A_TOWN_KM = 30
_NEEDS_NO_PROVINCE = 300_000
_SUGGESTED_KEYS, _LONGER_KEYS = 12, 20


@dataclass(frozen=True, slots=True)
class Reach:
    """Where the place is publicly known to be: between two distances from a centre."""

    centre: Point
    nearest_km: float
    farthest_km: float

    def holds(self, place: NamedPlace) -> bool:
        return _km(self.centre, place) - place.radius_km <= self.farthest_km

    def is_too_near(self, place: NamedPlace) -> bool:
        return _km(self.centre, place) + place.radius_km < self.nearest_km


def find(text: str, reach: Reach | None = None) -> list[NamedPlace]:
    """The places called so, the likeliest first: those within reach, then the best known.

    A country, region or town may follow the name: "Córdoba, Argentina", "Pedraza Segovia".
    """
    for name, areas in _readings(text[:MAX_LENGTH]):
        around = [[place for place, _ in index.places_called(area)] for area in areas]
        if not all(around) or (name in _CONTINENTS and not areas):
            continue
        matches = [
            (place, is_main)
            for place, is_main in index.places_called(name)
            if all(any(_lies_in(place, area) for area in namesakes) for namesakes in around)
        ]
        if matches:
            return _ranked(matches, reach)
    return []


def find_in_address(address: str, reach: Reach | None = None) -> list[NamedPlace]:
    """The place that "Bar Paco, Calle Real 3, 40001 Segovia" names, or else the town it is in."""
    first, *rest = (_POSTCODE.sub("", part).strip() for part in address.split(","))
    areas = [part for part in rest[-_MAX_PARTS + 1 :] if index.places_called(key_of(part))]
    attempts = [[first, *areas], areas, [*areas[:1], *areas[-1:]]]
    return next(filter(None, (find(", ".join(parts), reach) for parts in attempts)), [])


def suggest(
    text: str, reach: Reach | None = None, *, limit: int = 3, alike: float = 0.7
) -> list[NamedPlace]:
    """Places whose name is spelt much like this one, or begins with it. The likeliest first."""
    # Imported here, since most processes never meet an unknown name.
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    name, *areas = _parts(text[:MAX_LENGTH]) or [""]
    if len(name) < 2:
        return []
    neighbours = list(index.keys_starting(name[:2]))
    close = process.extract(
        name,
        list(dict.fromkeys([*index.well_known_keys(), *neighbours])),
        scorer=OSA.normalized_similarity,
        score_cutoff=alike,
        limit=_SUGGESTED_KEYS,
    )
    longer = (key for key in neighbours if key.startswith(f"{name} "))
    begun = (key for key in index.well_known_keys() if key.startswith(name))
    likeness = dict.fromkeys([*islice(longer, _LONGER_KEYS), *islice(begun, _SUGGESTED_KEYS)], 0.85)
    likeness |= {key: score for key, score, _ in close}

    scores: dict[NamedPlace, float] = {}
    for key, score in likeness.items():
        within = find(", ".join([key, *areas]), reach) if areas else []
        for place in (within or find(key, reach))[:1]:
            # A letter or two of difference weighs about as much as being out of reach.
            bonus = 0.2 * bool(reach and reach.holds(place)) + 0.3 * bool(within)
            worth = score + bonus + 0.02 * len(str(place.fame))
            scores[place] = max(worth, scores.get(place, 0))
    return sorted(scores, key=lambda place: -scores[place])[:limit]


def label_of(place: NamedPlace, language: str) -> str:
    """A place's full name, like "Pedraza, Segovia, España", which tells it from namesakes."""
    name = place.name(language)
    if place.kind is PlaceKind.COUNTRY or not place.country:
        return name
    parts = [name]
    if place.kind is PlaceKind.TOWN and place.fame < _NEEDS_NO_PROVINCE:
        province = province_at(place.point, language, country=place.country)
        parts += [province.name] if province and province.name else []
    return ", ".join(dict.fromkeys([*parts, country_name(place.country, language)]))


def _parts(text: str) -> list[str]:
    return [key for part in _SEPARATOR.split(text) if (key := key_of(part))][:_MAX_PARTS]


def _readings(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each way to split the text into a name and the areas that it lies in."""
    if not (parts := _parts(text)):
        return
    first, *areas = parts
    for name in dict.fromkeys([first, _ARTICLE.sub("", first)]):
        yield name, areas
        words = name.split()
        for cut in range(len(words) - 1, max(len(words) - 1 - _MAX_WORDS_IN_AN_AREA, 0), -1):
            yield _PREPOSITION.sub("", " ".join(words[:cut])), [" ".join(words[cut:]), *areas]
    yield " ".join(parts), []  # a name with a comma or brackets of its own


def _lies_in(place: NamedPlace, area: NamedPlace) -> bool:
    if area.kind is PlaceKind.COUNTRY:
        return place.country == area.country or (
            not place.country and _km(area.point, place) < area.radius_km + place.radius_km
        )
    if _km(area.point, place) > area.radius_km + _AROUND_A_TOWN_KM:
        return False
    if area.kind is not PlaceKind.REGION:
        return True
    province = province_at(place.point, "en", country=place.country)
    return province is not None and area.english in {province.name, province.region}


def _ranked(matches: Sequence[tuple[NamedPlace, bool]], reach: Reach | None) -> list[NamedPlace]:
    fame = {place: place.fame * (1 if is_main else _NICKNAME_SHARE) for place, is_main in matches}
    # Nobody who types "Paris" means a hamlet that was once nicknamed so, however near it is.
    least = max(fame.values()) * _OUTSHONE_SHARE
    places = [place for place, is_main in matches if is_main or fame[place] >= least]

    def merit(place: NamedPlace) -> tuple[bool, float]:
        if not reach:
            return True, fame[place]
        return reach.holds(place), fame[place] * (
            _TOO_NEAR_SHARE if reach.is_too_near(place) else 1
        )

    # "Segovia" is the town before it is the province around it.
    towns = [(place, is_main) for place, is_main in matches if place.kind is PlaceKind.TOWN]
    return sorted(
        (place for place in places if not any(_is_seat(*town, place) for town in towns)),
        key=merit,
        reverse=True,
    )


def _is_seat(town: NamedPlace, is_main: bool, region: NamedPlace) -> bool:
    if region.kind is not PlaceKind.REGION or town.fame < region.fame / 2:
        return False
    return (is_main or town.spanish.startswith(region.spanish)) and _lies_in(town, region)


def _km(point: Point, place: NamedPlace) -> float:
    return distance_m(point, place.point) / 1000
