"""Forms that leave out their symbols or labels. Putting those back lets the grammar read them."""

import re

_FLAGS = re.IGNORECASE | re.VERBOSE
_DECIMAL = r"[-+]?\d{1,3}(?:\.\d{1,30}+)?"
_FRACTION = r"(?:\.\d{1,8}+)?"
_LAST_DAY = 31

# Charts run the digits together, and may drop the leading zeros: 402530N 0034209W, N4025W342.
_PACKED_HALVES = [
    (rf"(\d\d?)(\d\d)(\d\d{_FRACTION})", rf"(\d{{1,3}})(\d\d)(\d\d{_FRACTION})", r"[,/]?\ ?"),
    (rf"(\d\d)(\d\d{_FRACTION})()", rf"(\d{{2,3}})(\d\d{_FRACTION})()", r"[,/]?\ ?"),
    (r"(\d\d)(\d\d)()", r"(\d)(\d\d)()", ""),  # with a space, "1200N 300W" is an address
]
_PACKED = [
    (re.compile(rf"(?<![\w.]){pattern}(?!\w|\.\d)", _FLAGS), plain)
    for lat, lon, gap in _PACKED_HALVES
    for pattern, plain in [
        (rf"{lat},?([ns]){gap}{lon},?([ewo])", r"\1°\2'\3\4 \5°\6'\7\8"),
        (rf"([ns]){lat}{gap}([ewo]){lon}", r"\2°\3'\4\1 \6°\7'\8\5"),
    ]
]

# WKT, PostGIS, GeoJSON and KML all put the longitude first.
_LONGITUDE_FIRST = re.compile(
    rf"""(?: \bpoint\ ?z?m?\ ?\(\ ? (?={_DECIMAL}\ [-+\d])
           | \bst_(?:make)?point\ ?\(\ ? | \bcoordinates["']?\ ?:\ ?\[\ ? | <coordinates>\ ? )
         ({_DECIMAL}) (?:\ ?,\ ?|\ ) ({_DECIMAL}) (?!\d) (?:[\ ,]{{1,2}}[-\d.]{{1,20}}){{0,2}}""",
    _FLAGS,
)

_SPACED_HALVES = (
    r"(-?\d{1,3}) [\ :] ([0-5]?\d) [\ :] ([0-5]?\d(?:[.,]\d{1,8}+)?)",
    r"(-?\d{1,3}) [\ :] ([0-5]?\d[.,]\d{1,8}+) ()",
)
_SPACED = [
    re.compile(rf"(?<![\w.,:/°-]) {half} (?:\ ?[,;/]\ ?|\ ) {half} (?![\w°'%]|[.,:\ ]\d)", _FLAGS)
    for half in _SPACED_HALVES
]
_WORD_CHARACTER = re.compile(r"[^\W_]")


def with_marks(text: str) -> str:
    """The text with its missing symbols and labels put back.

    It must come with plain symbols and single spaces.
    """
    text = _LONGITUDE_FIRST.sub(r" lat: \2, lon: \1 ", text)
    for pattern, plain in _PACKED:
        text = pattern.sub(plain, text)
    for pattern in _SPACED:
        text = pattern.sub(_marked_if_a_position, text)
    return text


def _marked_if_a_position(match: re.Match[str]) -> str:
    if not _is_a_position(match):
        return match[0]
    halves = (match.groups()[:3], match.groups()[3:])
    return ", ".join(f"{d}°{m}'" + (f'{s}"' if s else "") for d, m, s in halves)


def _is_a_position(match: re.Match[str]) -> bool:
    """Rather than lottery numbers, scores, or dates with their times."""
    lat, lat_minutes, lat_seconds, lon, lon_minutes, lon_seconds = match.groups()
    if abs(int(lat)) > 90 or abs(int(lon)) > 180:
        return False
    ends = (lat_seconds or lat_minutes, lon_seconds or lon_minutes)
    decimals = min(len(end.replace(",", ".").partition(".")[2]) for end in ends)
    text, has_minus = match.string, "-" in lat + lon
    is_past_any_date = max(abs(int(lat)), abs(int(lon))) > _LAST_DAY
    if _WORD_CHARACTER.search(text, 0, match.start()) or _WORD_CHARACTER.search(text, match.end()):
        is_precise = decimals >= (1 if lat_seconds else 3)
        return (has_minus and bool(decimals or lat_seconds)) or (is_precise and is_past_any_date)
    if has_minus:
        return True
    if lat_seconds:
        return ":" not in match[0] and bool(decimals or re.search("[,;]", match[0]))
    return is_past_any_date or (decimals >= 3 and min(int(lat), int(lon)) > 2)
