"""Where each of the other maps keeps a position: its pin first, then the centre of the view."""

import base64
import re
from collections.abc import Iterator
from urllib.parse import unquote

from geo.parsing.links.address import Address
from geo.parsing.links.grid_codes import read_ge0_code, read_geohash, read_osm_code
from geo.parsing.links.values import (
    LAT,
    LON,
    NUMBER,
    last_match,
    named_values,
    read_value,
    split_value,
)
from geo.parsing.reading import MALFORMED, Reading

_ZOOM_LAT_LON = rf"(?:^|map=){NUMBER}/{LAT}/{LON}"


def apple(address: Address) -> Iterator[Reading]:
    yield from named_values(
        address, "coordinate", "destination", "daddr", "q", "query", "ll", "address", "center"
    )
    yield from named_values(address, "sll", "near")


def openstreetmap(address: Address) -> Iterator[Reading]:
    if address.path.startswith("/go/"):
        yield read_osm_code(unquote(address.path.split("/")[2]))
    yield split_value(address, "mlat", "mlon")
    yield from named_values(address, "query", "to")
    yield last_match(rf";{LAT},{LON}$", address.parameters.get("route", ""))
    yield split_value(address, "lat", "lon")
    yield last_match(_ZOOM_LAT_LON, unquote(address.fragment))


def osmand(address: Address) -> Iterator[Reading]:
    yield from named_values(address, "pin", "end", "finish")
    yield split_value(address, "lat", "lon")
    yield last_match(_ZOOM_LAT_LON, address.fragment)


def organic_maps(address: Address) -> Iterator[Reading]:
    yield from named_values(address, "ll")
    code = unquote(address.path).removeprefix("/").partition("/")[0]
    yield read_ge0_code(code) if re.fullmatch(r"[\w-]{10}", code) else read_value(code)


def waze(address: Address) -> Iterator[Reading]:
    yield last_match(rf"^ll\.{LAT},{LON}", address.parameters.get("to", ""))
    yield from named_values(address, "ll", "latlng", "q")
    yield split_value(address, "lat", "lon")
    if address.path.startswith("/ul/h"):
        yield read_geohash(address.path.removeprefix("/ul/h").rstrip("/"))
    if "h" in address.parameters:
        yield read_geohash(address.parameters["h"])


def bing(address: Address) -> Iterator[Reading]:
    parameters = address.parameters
    for name in ("sp", "ppois", "rtp"):
        yield last_match(rf"(?:^|point\.|pos\.){LAT}_{LON}", parameters.get(name, ""))
    yield from named_values(address, "where1", "q")
    yield last_match(rf"^{LAT}~{LON}", parameters.get("cp", ""))


def yandex(address: Address) -> Iterator[Reading]:
    parameters = address.parameters
    for name in ("pt", "whatshere[point]", "poi[point]", "panorama[point]"):
        yield last_match(rf"^{LON},{LAT}", parameters.get(name, ""))
    # Routes and searches are the only places where Yandex puts the latitude first.
    yield last_match(rf"~{LAT},{LON}$", parameters.get("rtext", ""))
    yield from named_values(address, "text")
    yield last_match(rf"^{LON},{LAT}", parameters.get("ll", ""))


def here(address: Address) -> Iterator[Reading]:
    # A shared place is "s-" or the like, and then its fields or its JSON in base64.
    for code in re.findall(r"[/:](?:s|e|loc)-([\w+-]{16,})", unquote(address.path), re.ASCII)[-1:]:
        fields = unquote(base64.urlsafe_b64decode(code + "A" * (-len(code) % 4)).decode("latin-1"))
        yield last_match(rf'lat(?:itude)?"?[=:]{LAT}[;,]"?lo?ng?(?:itude)?"?[=:]{LON}', fields)
    yield last_match(rf"[/:]{LAT},{LON}", unquote(address.path))
    yield last_match(rf"^{LAT},{LON}", address.parameters.get("map", ""))


def mapy(address: Address) -> Iterator[Reading]:
    parameters = address.parameters
    if parameters.get("source") == "coor":
        yield last_match(rf"^{LON},{LAT}", parameters.get("id", ""))
    yield split_value(address, "ma_y", "ma_x")
    yield from named_values(address, "q")
    yield split_value(address, "y", "x")
    yield last_match(rf"^{LON},{LAT}", parameters.get("center", ""))


def plus_codes(address: Address) -> Iterator[Reading]:
    yield read_value(unquote(address.path).removeprefix("/").removeprefix("map/"))


def unreadable(address: Address) -> Iterator[Reading]:
    """Read a link as malformed, since only its own service can tell its position."""
    yield MALFORMED
