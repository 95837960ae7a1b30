"""The widest thing that can be said of a position: its part of the world, or its sea."""

from enum import Enum, auto

from django.utils import translation
from django.utils.translation import gettext, gettext_noop

from geo.atlas import rasters
from geo.atlas.countries import Region, territory_at
from geo.points import Point


class Waters(Enum):
    ATLANTIC = auto()
    PACIFIC = auto()
    INDIAN = auto()
    ARCTIC = auto()
    SOUTHERN = auto()
    MEDITERRANEAN = auto()
    BLACK = auto()
    CASPIAN = auto()
    BALTIC = auto()
    NORTH = auto()
    RED = auto()
    CARIBBEAN = auto()


_NAMES: dict[Region | Waters, str] = {
    Region.AFRICA: gettext_noop("Africa"),
    Region.ANTARCTICA: gettext_noop("Antarctica"),
    Region.SUBANTARCTIC: gettext_noop("Subantarctic islands"),
    Region.ASIA: gettext_noop("Asia"),
    Region.EUROPE: gettext_noop("Europe"),
    Region.NORTH_AMERICA: gettext_noop("North America"),
    Region.CENTRAL_AMERICA: gettext_noop("Central America"),
    Region.CARIBBEAN: gettext_noop("Caribbean"),
    Region.OCEANIA: gettext_noop("Oceania"),
    Region.SOUTH_AMERICA: gettext_noop("South America"),
    Waters.ATLANTIC: gettext_noop("Atlantic Ocean"),
    Waters.PACIFIC: gettext_noop("Pacific Ocean"),
    Waters.INDIAN: gettext_noop("Indian Ocean"),
    Waters.ARCTIC: gettext_noop("Arctic Ocean"),
    Waters.SOUTHERN: gettext_noop("Southern Ocean"),
    Waters.MEDITERRANEAN: gettext_noop("Mediterranean Sea"),
    Waters.BLACK: gettext_noop("Black Sea"),
    Waters.CASPIAN: gettext_noop("Caspian Sea"),
    Waters.BALTIC: gettext_noop("Baltic Sea"),
    Waters.NORTH: gettext_noop("North Sea"),
    Waters.RED: gettext_noop("Red Sea"),
    Waters.CARIBBEAN: gettext_noop("Caribbean Sea"),
}


def region_name(point: Point, language: str) -> str:
    territory = territory_at(point)
    region = territory.region if territory else list(Waters)[rasters.WATERS.at(point)]
    with translation.override(language):
        return gettext(_NAMES[region])
