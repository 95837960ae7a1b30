"""Plus Codes: full ones, and short ones next to the name of a town."""

import re

from openlocationcode import openlocationcode as olc

from geo.atlas.gazetteer import towns_mentioned
from geo.atlas.towns import Town
from geo.parsing.reading import CHATTER, MALFORMED, Reading, most_useful, position
from geo.points import Point, distance_m

_DIGIT = "[23456789CFGHJMPQRVWX]"
_FLAGS = re.IGNORECASE | re.ASCII
_FULL = re.compile(
    rf"(?<![\w+])(?:{_DIGIT}{{8}}\+{_DIGIT}{{0,7}}|{_DIGIT}{{4}}(?:{_DIGIT}{{2}}|00)00\+)(?![\w+])",
    _FLAGS,
)
_SHORT = re.compile(rf"(?<![\w+])(?:{_DIGIT}{{2}}){{2,3}}\+{_DIGIT}{{2,3}}(?![\w+])", _FLAGS)
_LETTER = re.compile("[A-Z]", _FLAGS)
_ADDRESS_LENGTH = 120


def read_full_code(text: str) -> Reading:
    return most_useful(_decode(code) for code in _codes(_FULL, text))


def read_short_code(text: str) -> Reading:
    """Read a short Plus Code and the town named with it.

    A short code repeats every degree or less: the town beside it says which one is meant.
    """
    codes = _codes(_SHORT, text)
    if not codes:
        return CHATTER
    before, code, after = text.partition(codes[0])
    towns = towns_mentioned(after[:_ADDRESS_LENGTH]) or towns_mentioned(before[-_ADDRESS_LENGTH:])
    if not towns:
        return MALFORMED
    town = max(towns, key=lambda town: _likelihood(code, town))
    return _decode(_complete(code, town))


def _codes(pattern: re.Pattern[str], text: str) -> list[str]:
    if "+" not in text:
        return []
    # "2345+67" is a sum, though a few full codes do have only digits.
    return [code for code in pattern.findall(text) if _LETTER.search(code) or _is_exact(code)]


def _is_exact(code: str) -> bool:
    return bool(olc.isFull(code)) and not code.endswith("+")


def _decode(code: str) -> Reading:
    if not olc.isFull(code):
        return MALFORMED
    area = olc.decode(code)
    return position(area.latitudeCenter, area.longitudeCenter)


def _complete(code: str, town: Town) -> str:
    return str(olc.recoverNearest(code, town.point.lat, town.point.lon))


def _likelihood(code: str, town: Town) -> float:
    """Among namesakes, the code falls close to the right one, and large ones are named more."""
    area = olc.decode(_complete(code, town))
    distance = distance_m(town.point, Point(area.latitudeCenter, area.longitudeCenter))
    return town.radius_m / (town.radius_m + distance) ** 2
