"""The index of places by name. The lists here, and sights.tsv, are model-written."""

import gzip
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgpack  # type: ignore[import-untyped]
import shapefile
import shapely
from babel import Locale, localedata
from babel.core import get_global
from babel.languages import get_official_languages

from geo.atlas.archive import pack_blocks
from geo.builder import cldr, geonames
from geo.builder.geonames import Locality
from geo.builder.provinces import Division
from geo.builder.sources import Sources
from geo.names import index
from geo.names.index import PlaceKind
from geo.names.spelling import key_of
from geo.points import Point, distance_m

_COUNTRY_NICKNAMES = {
    "US": "EEUU|EE. UU.|USA|EUA|United States of America|Estados Unidos de América",
    "GB": "UK|Gran Bretaña|Great Britain|Britain",
    "NL": "Holanda|Holland",
    "CZ": "República Checa|Czech Republic",
    "TR": "Turkey",
    "AE": "Emiratos|Emiratos Árabes|UAE",
    "MM": "Myanmar|Birmania|Burma",
    "VA": "Vaticano|Vatican",
    "MX": "Méjico",
    "KR": "Corea|Korea",
    "BA": "Bosnia",
    "PS": "Palestina|Palestine",
    "CI": "Ivory Coast",
    "NZ": "Nueva Zelandia",
}
_FEATURES = ("geography_regions_polys", "geography_regions_points", "lakes")
_NO_PLACES = {"Continent", "Dragons-be-here"}
_GENERIC_WORDS = ("Isla de ", "Isla ", "Islas ", "Desierto del ", "Desierto de ", "Cordillera de ")
_FEATURE_FAME, _LAKE_FAME, _SIGHT_FAME = 60_000, 10_000, 500_000
_REGION_SHARE = 10  # a region is about as well known as a town with a tenth of its people
_WELL_KNOWN = 50_000
_KNOWN_IN_EVERY_SCRIPT = 200_000
_KEYS_PER_BLOCK = 256
_EVERYDAY_WORDS = 12_000
_LAST_LATIN_LETTER = "\u024f"


@dataclass(frozen=True, slots=True)
class Entry:
    kind: PlaceKind
    names: Sequence[str]  # in English, in Spanish and then any that is as much its own
    country: str
    point: Point
    radius_km: float
    fame: int
    nicknames: Sequence[str] = ()


def build(
    sources: Sources, localities: Sequence[Locality], divisions: Sequence[Division]
) -> Iterator[tuple[str, bytes]]:
    """Each of the index's files, by name. The localities come largest first."""
    entries = [
        *_countries(sources, localities),
        *_regions(divisions, localities),
        *_features(sources),
        *_sights(),
        *map(_town, localities),
    ]
    # In the order of the keys, so that namesakes share a block and numbers compress.
    entries.sort(key=lambda entry: key_of(entry.names[0]))
    yield index.PLACES_FILE, pack_blocks(_blocks(list(map(_line, entries)), index.PLACES_PER_BLOCK))
    yield index.NAMES_FILE, pack_blocks(_index(entries))
    yield index.WORDS_FILE, pack_blocks(_words(sources))


def _town(locality: Locality) -> Entry:
    town, (own, *others) = locality.town, locality.other_names
    script = get_global("likely_subtags").get(f"und_{town.country}", "Latn")
    every_script = "Latn" not in script or locality.population >= _KNOWN_IN_EVERY_SCRIPT
    # Those in capitals are airports' codes, and those without are machines' transliterations.
    nicknames = [
        name
        for name in filter(None, others)
        if (
            every_script if name[0] > _LAST_LATIN_LETTER else not (name.isupper() or name.islower())
        )
    ]
    names = [town.english, town.spanish, own, *own.split("/")]
    radius_km, fame = town.radius_m / 1000, max(locality.population, 1)
    return Entry(PlaceKind.TOWN, names, town.country, town.point, radius_km, fame, nicknames)


def _countries(sources: Sources, localities: Sequence[Locality]) -> Iterator[Entry]:
    points = {each.town.country: each.town.point for each in reversed(localities)}
    with shapefile.Reader(sources.natural_earth("cultural", "admin_0_countries")) as reader:
        for facts in sorted(reader.records(), key=lambda facts: facts["POP_EST"]):
            points[facts["ISO_A2_EH"]] = Point(facts["LABEL_Y"], facts["LABEL_X"])
    people = geonames.read_populations(sources)
    for code, area_km2 in geonames.read_areas(sources).items():
        if code in points:
            local = filter(localedata.exists, get_official_languages(code, de_facto=True))
            names = [
                *(cldr.country_name(code, language) for language in ("en", "es")),
                *(Locale.parse(language).territories.get(code, "") for language in local),
                *_COUNTRY_NICKNAMES.get(code, "").split("|"),
            ]
            yield Entry(PlaceKind.COUNTRY, names, code, points[code], area_km2**0.5, people[code])


def _regions(divisions: Sequence[Division], localities: Sequence[Locality]) -> Iterator[Entry]:
    towns = shapely.STRtree(
        shapely.points([(each.town.point.lon, each.town.point.lat) for each in localities])
    )
    shapes = defaultdict(list)
    for each in divisions:
        shapes[each.country, each.names].append(each.shape)
        if each.region and each.region[0] != each.names[0]:
            shapes[each.country, each.region].append(each.shape)
    known = {each.town.country for each in localities}
    for (country, names), parts in shapes.items():
        if country in known:
            shape = shapely.union_all(parts)
            people = sum(localities[at].population for at in towns.query(shape, "contains"))
            fame, own = people // _REGION_SHARE + 1, names[:3]
            yield Entry(PlaceKind.REGION, own, country, *_extent(shape), fame, names[3:])


def _features(sources: Sources) -> Iterator[Entry]:
    for file in _FEATURES:
        with shapefile.Reader(sources.natural_earth("physical", file)) as reader:
            for item in reader.iterShapeRecords():
                facts = {name.lower(): value for name, value in item.record.as_dict().items()}
                if not facts["name"] or not item.shape.points or facts["featurecla"] in _NO_PLACES:
                    continue
                english, spanish = (facts[key] or facts["name"] for key in ("name_en", "name_es"))
                short = [spanish.removeprefix(word) for word in _GENERIC_WORDS]
                fame = _FEATURE_FAME
                if file == "lakes":  # the source drops the word from some, and "Black" is no name
                    english, fame = facts["name"], _LAKE_FAME
                    spanish = spanish if " " in spanish else f"Lago {spanish}"
                extent = _extent(shapely.make_valid(shapely.geometry.shape(item.shape)))
                names = [english, spanish, facts["name"]]
                yield Entry(PlaceKind.SIGHT, names, "", *extent, fame, short)


def _sights() -> Iterator[Entry]:
    for line in Path(__file__).with_name("sights.tsv").read_text("utf-8").splitlines():
        country, lat, lon, names = line.split("\t")
        english, *others = names.split("|")
        point, own = Point(float(lat), float(lon)), [english, *(others or [english])]
        yield Entry(PlaceKind.SIGHT, own, country, point, 1, _SIGHT_FAME)


def _extent(shape: Any) -> tuple[Point, float]:
    """A point well inside the largest part, and the distance in km to the farthest corner."""
    main = max(shapely.get_parts(shape), key=lambda part: part.area)
    inner = main.centroid if main.contains(main.centroid) else main.representative_point()
    centre = Point(inner.y, inner.x)
    corners = shapely.get_coordinates(shape.convex_hull).clip((-180, -90), (180, 90))
    return centre, max(distance_m(centre, Point(lat, lon)) for lon, lat in corners) / 1000


def _line(entry: Entry) -> str:
    english, spanish = (" ".join(name.split()) for name in entry.names[:2])
    point = (f"{entry.point.lat:.4f}", f"{entry.point.lon:.4f}")
    fame = round(entry.fame, 2 - len(str(entry.fame)))
    names = (english, "" if spanish == english else spanish)
    fields = (entry.kind, *names, entry.country, *point, round(entry.radius_km), fame)
    return "\t".join(map(str, fields))


def _index(entries: Sequence[Entry]) -> list[bytes]:
    numbers, well_known = defaultdict(list), set()
    for number, entry in enumerate(entries):
        own = set(map(key_of, entry.names))
        for key in (own | set(map(key_of, entry.nicknames))) - {""}:
            numbers[key].append(f"{'' if key in own else index.NICKNAME}{number}")
        if entry.fame >= _WELL_KNOWN:
            well_known |= own - {""}
    keys = sorted(numbers)
    lines = [f"{key}\t{' '.join(numbers[key])}" for key in keys]
    lists = ("\n".join(each).encode() for each in (keys[::_KEYS_PER_BLOCK], sorted(well_known)))
    return [*lists, *_blocks(lines, _KEYS_PER_BLOCK)]


def _words(sources: Sources) -> Iterable[bytes]:
    blocks: list[set[str]] = [set() for _ in range(index.WORD_BLOCKS)]
    for language in ("en", "es"):
        packed = gzip.decompress(sources.word_frequencies(language).read_bytes())
        _header, *bands = msgpack.unpackb(packed)
        commonest = [word for band in bands for word in band][:_EVERYDAY_WORDS]
        for word in key_of(" ".join(commonest)).split():
            blocks[index.word_block(word)].add(word)
    return (" ".join(sorted(block)).encode() for block in blocks)


def _blocks(lines: Sequence[str], size: int) -> Iterator[bytes]:
    return ("\n".join(lines[at : at + size]).encode() for at in range(0, len(lines), size))
