"""The name of a position, as players read it."""

from django.utils import translation
from django.utils.translation import gettext as _

from geo.atlas.countries import country_at, country_name
from geo.atlas.places import OUTSKIRTS_M, nearest_place
from geo.atlas.regions import region_name
from geo.points import Point, distance_m

_NEAR_M = 10_000


def place_label(point: Point, language: str) -> str:
    """A position's name: "Sevilla, España", "a 40 km de Ushuaia, Argentina", "Océano Atlántico"."""
    code = country_at(point)
    if code is None:
        return region_name(point, language)
    country = country_name(code, language)
    # A nearer town across the border would put the photo in the wrong country.
    place = nearest_place(point, language, country=code)
    if place is None:
        return country
    is_namesake = place.name in {country, country_name(code, "en")}
    label = country if is_namesake else f"{place.name}, {country}"
    distance = distance_m(point, place.point)
    if distance <= place.radius_m + OUTSKIRTS_M:
        return label
    with translation.override(language):
        return _("%(km)d km from %(place)s") % {"km": round(distance / 1000), "place": label}


def vicinity(point: Point, language: str) -> str:
    """A position named by its nearest town, at sea too: "cerca de Mérida", "a 40 km de Ushuaia".

    With no town within 300 km, its country or its sea.
    """
    place = nearest_place(point, language)
    if place is None:
        return place_label(point, language)
    distance = distance_m(point, place.point)
    with translation.override(language):
        if distance <= place.radius_m + _NEAR_M:
            return _("near %(place)s") % {"place": place.name}
        return _("%(km)d km from %(place)s") % {"km": round(distance / 1000), "place": place.name}
