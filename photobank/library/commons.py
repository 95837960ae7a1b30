"""Importing Wikimedia Commons' quality images. Each run goes on from where the last one stopped."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

import msgspec
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.utils.html import strip_tags

from bot.durations import Clock
from geo import atlas
from geo.points import Point, distance_m
from photobank.library import adding, lending
from photobank.library.adding import Skipped
from photobank.library.commons_api import CATEGORIES, FILES, Commons, CommonsError, ImageInfo, Page
from photobank.models import ImportBookmark

QUALITY = "Category:Quality images"
# Those that ask for no more than a credit. Others, such as the GFDL, want their whole text shown.
FREE = re.compile(r"CC0( 1\.0)?|Public domain|CC[ -]BY([ -]SA)?[ -]\d\.\d([ -][a-z]+)?", re.I)
TIME = re.compile(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d")
# Photographers send whole series, which a category lists one after another.
APART_M = 1000
LONGEST_URL = 500


class Place(msgspec.Struct):
    """A walk through categories: the first of those `waiting` is read on from `after`."""

    waiting: list[str]
    done: list[str] = []
    after: dict[str, str | int] = {}
    found_any: bool = False


def categories_of(country: str) -> list[str]:
    """The names that a country's category may have.

    Commons says "of Spain", but "of the Netherlands".
    """
    name = atlas.country_name(country, "en").replace("&", "and").replace("St. ", "Saint ")
    return [f"{QUALITY} of {name}", f"{QUALITY} of the {name}"]


def take_in(
    commons: Commons, *, country: str = "", category: str = "", clock: Clock
) -> Iterator[adding.Outcome]:
    """Import a category's photos, yielding what became of each.

    The bookmark moves on once a whole batch has been consumed, and goes at the end.
    """
    roots = [category] if category else categories_of(country) if country else [QUALITY]
    bookmark, _created = ImportBookmark.objects.get_or_create(
        listing=f"{roots[0]} {country}", defaults={"place": {"waiting": roots}}
    )
    place = msgspec.convert(bookmark.place, Place)
    while place.waiting:
        # The root holds every quality image itself; a country's are spread over subcategories.
        pages, after = commons.members(
            place.waiting[0], subcategories=roots != [QUALITY], after=place.after
        )
        for page in pages:
            if page.ns == FILES:
                yield _outcome(commons, page, country, clock())
            elif page.ns == CATEGORIES and _is_worth_reading(page.title, place):
                place.waiting.append(page.title)
        place.after, place.found_any = after, place.found_any or bool(pages)
        if not after:
            place.done.append(place.waiting.pop(0))
        bookmark.place = msgspec.to_builtins(place)
        bookmark.save()
    bookmark.delete()
    if not place.found_any:
        raise CommonsError(f"Commons has nothing in «{roots[0]}». Name another with --category.")


def _is_worth_reading(category: str, place: Place) -> bool:
    return category.startswith(QUALITY) and category not in place.waiting + place.done


def _outcome(commons: Commons, page: Page, country: str, now: datetime) -> adding.Outcome:
    origin, info = f"commons:{page.pageid}", next(iter(page.imageinfo), ImageInfo())
    try:
        adding.check_is_new(origin)
        point, credit = _camera(page), _credit(info)
        if country and atlas.country_at(point) != country:
            raise Skipped("in another country")
        if _has_neighbour(point):
            raise Skipped("next to another of the library's")
        data = commons.download(info.thumburl)
        adding.add(data, origin=origin, credit=credit, now=now, point=point, taken_at=_time(info))
    except Skipped as why:
        return adding.Outcome(page.title, skipped=str(why))
    return adding.Outcome(page.title)


def _camera(page: Page) -> Point:
    """Where the photographer stood. The subject's position may be a mountain 50 km off."""
    for at in page.coordinates:
        is_valid = abs(at.lat) <= 90 and abs(at.lon) <= 180 and (at.lat or at.lon)
        if at.type == "camera" and at.globe == "earth" and is_valid:
            return Point(at.lat, at.lon)
    raise Skipped("no camera position")


def _credit(info: ImageInfo) -> adding.Credit:
    licence = _text(info, "LicenseShortName")
    if not FREE.fullmatch(licence) or _text(info, "NonFree").lower() in {"true", "1"}:
        raise Skipped("not under a free licence that we can honour")
    # An attribution is the wording that the author asks for.
    if not (author := _text(info, "Attribution") or _text(info, "Artist")):
        raise Skipped("no author")
    return adding.Credit(
        author, licence, _url(_text(info, "LicenseUrl")), _url(info.descriptionurl)
    )


def _time(info: ImageInfo) -> datetime | None:
    if match := TIME.search(_text(info, "DateTimeOriginal")):
        with suppress(ValueError):
            return datetime.fromisoformat(match[0])
    return None


def _text(info: ImageInfo, name: str) -> str:
    """Its values are HTML."""
    field = info.extmetadata.get(name, {}) if isinstance(info.extmetadata, dict) else {}
    return " ".join(html.unescape(strip_tags(str(field.get("value") or ""))).split())


def _url(text: str) -> str:
    """Empty unless it is one that a message can link to."""
    try:
        URLValidator(schemes=["http", "https"])(text)
    except ValidationError:
        return ""
    return text if len(text) <= LONGEST_URL else ""


def _has_neighbour(point: Point) -> bool:
    near = lending.available().filter(lat__range=(point.lat - 0.01, point.lat + 0.01))
    positions = near.exclude(origin__startswith="postcard:").values_list("lat", "lon")
    return any(distance_m(point, Point(lat, lon)) < APART_M for lat, lon in positions)
