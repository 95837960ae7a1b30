"""Codes that spell a position by halving the world, a bit of each axis in turn."""

import string

from geo.parsing.reading import MALFORMED, Reading, position

_ALPHANUMERIC = string.ascii_uppercase + string.ascii_lowercase + string.digits
_MAX_LENGTH = 12


def read_osm_code(code: str) -> Reading:
    # Dashes only adjust the zoom, and "@" is the older spelling of "~".
    bits = _bits(code.rstrip("-=").replace("@", "~"), _ALPHANUMERIC + "_~")
    return _cell(lat_bits=bits[1::2], lon_bits=bits[::2], offset=0)


def read_ge0_code(code: str) -> Reading:
    """The position in a code of Organic Maps, CoMaps or MAPS.ME.

    Its first character is the zoom.
    """
    bits = _bits(code[1:], _ALPHANUMERIC + "-_")
    return _cell(lat_bits=bits[::2], lon_bits=bits[1::2], offset=0.5)


def read_geohash(code: str) -> Reading:
    bits = _bits(code.lower(), "0123456789bcdefghjkmnpqrstuvwxyz")
    return _cell(lat_bits=bits[1::2], lon_bits=bits[::2], offset=0.5)


def _bits(code: str, alphabet: str) -> str:
    if len(code) > _MAX_LENGTH or not set(code) <= set(alphabet):
        return ""
    width = (len(alphabet) - 1).bit_length()
    return "".join(f"{alphabet.index(character):0{width}b}" for character in code)


def _cell(*, lat_bits: str, lon_bits: str, offset: float) -> Reading:
    """`offset` is where in its cell the format puts the point: 0 a corner, 0.5 the centre."""
    if not lat_bits:
        return MALFORMED
    lat, lon = ((int(bits, 2) + offset) / (1 << len(bits)) for bits in (lat_bits, lon_bits))
    return position(lat * 180 - 90, lon * 360 - 180)
