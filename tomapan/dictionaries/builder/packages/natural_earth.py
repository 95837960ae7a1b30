"""The world's ranges, rivers and lakes, mostly under local or English names."""

import re
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module

from tomapan.dictionaries.builder.packages.locations import Locations
from tomapan.dictionaries.builder.records import Record

# Each layer's category, its feature classes, and the Romanian kind word that its names take.
_LAYERS = {
    "geography_regions_polys": ("munte", {"Range/mtn"}, ""),
    "rivers_lake_centerlines": ("apa", {"River", "River (Intermittent)"}, ""),
    "lakes": ("apa", {"Lake", "Reservoir", "Alkaline Lake"}, "Lacul "),
}
_FOREIGN_KIND = re.compile(
    r"^(Lake|Lago|Lac|Laguna|Lagoa|Loch|Lough|Ozero|Represa|Embalse|Réservoir|R[ií]o|River|Mount)"
    r"( (de la|of the|de|di|do|da|du|of))? "
    r"| (Lakes?|Reservoir|River|Mountains?|Mts\.|Ranges?|Ra\.|Hills|Highlands|Dam|Tributary)$"
)
_MOST_PROMINENT = 5.0


def read(locations: Locations) -> Iterator[Record]:
    folder = locations.cartopy / "share/cartopy/shapefiles/natural_earth/physical"
    for layer, (category, classes, kind) in _LAYERS.items():
        # A river is drawn in many stretches, each under its local name.
        names: dict[str, list[str]] = defaultdict(list)
        fame: dict[str, float] = {}
        with import_module("shapefile").Reader(folder / f"ne_10m_{layer}.shp") as reader:
            rows = [{k.lower(): v for k, v in row.as_dict().items()} for row in reader.records()]
        for row in rows:
            if row["featurecla"] in classes and row["name"]:
                thing = row["wikidataid"] or row["name"]
                fame.setdefault(thing, _MOST_PROMINENT - row["scalerank"] / 10)
                spelt = (each.title() if each.isupper() else each for each in _names(row))
                names[thing] += [kind + _FOREIGN_KIND.sub("", each) for each in spelt]
        for thing, found in names.items():
            if found:
                yield Record(category, tuple(dict.fromkeys(found)), fame[thing])


def _names(row: dict[str, str]) -> list[str]:
    # Salt lakes such as the Dead Sea have Romanian names in the supplements.
    return [name for name in (row["name_en"], row["name"]) if name and not name.endswith(" Sea")]
