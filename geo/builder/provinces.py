"""Provinces and their regions, from Natural Earth. The names here are model-written."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import shapefile
import shapely

from geo.atlas.archive import pack_blocks
from geo.atlas.provinces import PROVINCES_GRID
from geo.builder.country_coder import rings
from geo.builder.sources import Sources

# Where people name the level above the source's provinces, and the field that holds it.
_REGION_FIELD = {"ES": "region", "FR": "region", "IT": "region", "BE": "region", "GB": "geonunit"}
# In English, in Spanish and otherwise, where the source's spelling is not all of them.
_REGION_NAMES = {
    "Andalucía": "Andalusia|Andalucía",
    "Aragón": "Aragon|Aragón",
    "Canary Is.": "Canary Islands|Canarias|Islas Canarias",
    "Castilla y León": "Castile and León|Castilla y León",
    "Castilla-La Mancha": "Castilla-La Mancha|Castilla-La Mancha|La Mancha",
    "Cataluña": "Catalonia|Cataluña|Catalunya",
    "Foral de Navarra": "Navarre|Navarra|Nafarroa",
    "Islas Baleares": "Balearic Islands|Islas Baleares|Illes Balears",
    "Madrid": "Community of Madrid|Comunidad de Madrid",
    "Murcia": "Region of Murcia|Región de Murcia",
    "País Vasco": "Basque Country|País Vasco|Euskadi",
    "Valenciana": "Valencian Community|Comunidad Valenciana|Comunitat Valenciana",
    "Auvergne-Rhône-Alpes": "Auvergne-Rhône-Alpes|Auvernia-Ródano-Alpes",
    "Bourgogne-Franche-Comté": "Bourgogne-Franche-Comté|Borgoña-Franco Condado|Borgoña|Burgundy",
    "Bretagne": "Brittany|Bretaña",
    "Centre-Val de Loire": "Centre-Val de Loire|Centro-Valle del Loira|Valle del Loira",
    "Corse": "Corsica|Córcega",
    "Grand Est": "Grand Est|Gran Este",
    "Guyane française": "French Guiana|Guayana Francesa",
    "Hauts-de-France": "Hauts-de-France|Alta Francia",
    "Normandie": "Normandy|Normandía",
    "Nouvelle-Aquitaine": "Nouvelle-Aquitaine|Nueva Aquitania|Aquitania",
    "Occitanie": "Occitania|Occitania",
    "Pays de la Loire": "Pays de la Loire|Países del Loira",
    "Provence-Alpes-Côte-d'Azur": "Provence-Alpes-Côte d'Azur|Provenza-Alpes-Costa Azul|Provenza"
    "|Provence",
    "Île-de-France": "Île-de-France|Isla de Francia",
    "Abruzzo": "Abruzzo|Abruzos",
    "Apulia": "Apulia|Apulia|Puglia",
    "Emilia-Romagna": "Emilia-Romagna|Emilia-Romaña",
    "Friuli-Venezia Giulia": "Friuli-Venezia Giulia|Friul-Venecia Julia",
    "Lazio": "Lazio|Lacio",
    "Lombardia": "Lombardy|Lombardía",
    "Marche": "Marche|Las Marcas",
    "Piemonte": "Piedmont|Piamonte",
    "Sardegna": "Sardinia|Cerdeña",
    "Sicily": "Sicily|Sicilia",
    "Toscana": "Tuscany|Toscana",
    "Trentino-Alto Adige": "Trentino-Alto Adige|Trentino-Alto Adigio",
    "Umbria": "Umbria|Umbría",
    "Valle d'Aosta": "Aosta Valley|Valle de Aosta",
    "Veneto": "Veneto|Véneto",
    "Capital Region": "Brussels Region|Región de Bruselas",
    "Flemish": "Flanders|Flandes|Vlaanderen",
    "Walloon": "Wallonia|Valonia|Wallonie",
    "England": "England|Inglaterra",
    "Scotland": "Scotland|Escocia",
    "Wales": "Wales|Gales|Cymru",
    "Northern Ireland": "Northern Ireland|Irlanda del Norte",
}
_UKRAINIAN = {"Crimea", "Sevastopol"}  # as the borders have it
_TOLERANCE_DEG = 0.005
_MARGIN_DEG = 0.01


@dataclass(frozen=True, slots=True)
class Division:
    """A province.

    Its names, and its region's, come in English, in Spanish and then in any other form.
    """

    country: str
    names: tuple[str, ...]
    region: tuple[str, ...]
    shape: Any


def read_divisions(sources: Sources) -> list[Division]:
    path = sources.natural_earth("cultural", "admin_1_states_provinces_lakes")
    with shapefile.Reader(path) as reader:
        items = [item for item in reader.iterShapeRecords() if item.record["name"]]
    return [_division(item.record.as_dict(), shapely.geometry.shape(item.shape)) for item in items]


def pack_provinces(divisions: Sequence[Division]) -> bytes:
    tree = shapely.STRtree([each.shape for each in divisions])
    blocks = []
    for cell in PROVINCES_GRID.cells:
        box = shapely.box(*PROVINCES_GRID.bounds(cell)).buffer(_MARGIN_DEG, join_style="mitre")
        inside = [divisions[index] for index in sorted(tree.query(box, predicate="intersects"))]
        outlines = [
            [each.country, each.names[:2], each.region[:2] or ("", ""), rings(each.shape & box, 3)]
            for each in inside
        ]
        blocks.append(json.dumps(outlines, separators=(",", ":")).encode() if outlines else b"")
    return pack_blocks(blocks)


def _division(facts: dict[str, str], shape: Any) -> Division:
    name = facts["name"]
    country = "UA" if name in _UKRAINIAN else facts["iso_a2"]
    others = f"{name}|{facts['name_alt']}|{facts['name_local']}".split("|")
    names = (facts["name_en"] or name, facts["name_es"] or name, *filter(None, others))
    group = facts[_REGION_FIELD[country]] if country in _REGION_FIELD else ""
    region = (*_REGION_NAMES.get(group, f"{group}|{group}").split("|"), group) if group else ()
    simple = shapely.make_valid(shapely.simplify(shape, _TOLERANCE_DEG))
    return Division(country, names, region, simple)
