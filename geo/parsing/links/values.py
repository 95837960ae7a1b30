"""Positions as links write them, in a parameter or a piece of the path."""

import re
from collections.abc import Iterator

from geo.parsing.coordinates import read_coordinates
from geo.parsing.links.address import Address
from geo.parsing.plus_codes import read_full_code, read_short_code
from geo.parsing.reading import CHATTER, Reading, first_recognised, position

NUMBER = r"[-+]?\d{1,4}+(?:\.\d{1,30}+)?"
LAT = rf"(?P<lat>{NUMBER})"
LON = rf"(?P<lon>{NUMBER})"

_LAT_LON = re.compile(rf"^ ?(?:loc: ?)?{LAT} ?, {{0,2}}{LON}(?:$|[;(]| \(|,{NUMBER}[a-z]?$)")
# A query turns a Plus Code's unescaped plus into a space.
_LOST_PLUS = re.compile(r"^([2-9CFGHJMPQRVWX]{4,8}) (?=[2-9CFGHJMPQRVWX]{2,3}\b)")
# Whole numbers among words are an address: "6 Norte 4 Oeste", "100 N 200 W".
_MORE_THAN_AN_ADDRESS = re.compile(
    r"\d[.,]\d|\d ?[°º]|\blat|^\d+[NS],? ?\d+[EWO]$|^(?:[-NSEWO,: ]{0,5}\d++){6}[ NSEWO]*$", re.I
)


def last_match(pattern: str | re.Pattern[str], text: str) -> Reading:
    """The position in the pattern's `lat` and `lon` groups. On a route, the last is its end."""
    matches = list(re.finditer(pattern, text))
    return position(float(matches[-1]["lat"]), float(matches[-1]["lon"])) if matches else CHATTER


def read_value(value: str) -> Reading:
    """Read whatever can be typed into a map's search box, short of a name."""
    return first_recognised(_value_readings(value))


def read_search(value: str) -> Reading:
    """Typed coordinates or a full Plus Code, among whatever else may be searched for."""
    is_typed = _MORE_THAN_AN_ADDRESS.search(value)
    typed = read_coordinates(value.removeprefix("loc:")) if is_typed else CHATTER
    return first_recognised([typed, read_full_code(_LOST_PLUS.sub(r"\1+", value))])


def named_values(address: Address, *names: str) -> Iterator[Reading]:
    parameters = address.parameters
    return (read_value(parameters[name]) for name in names if name in parameters)


def split_value(address: Address, lat: str, lon: str) -> Reading:
    """A position given as two parameters."""
    parameters = address.parameters
    return last_match(_LAT_LON, f"{parameters.get(lat)},{parameters.get(lon)}")


def _value_readings(value: str) -> Iterator[Reading]:
    # Out of a sentence, even "40,3" is a position; "40,4168, 3,7038" is left to the next line.
    yield last_match(_LAT_LON, value)
    yield read_search(value)
    # A short code whose town is unknown must not hide the link's other clues.
    short = read_short_code(_LOST_PLUS.sub(r"\1+", value))
    yield short if short.point else CHATTER
