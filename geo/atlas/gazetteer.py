"""Finds towns by name. The index holds only hashes of names, and the cells to look in."""

import re
import struct
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from geo.atlas.archive import read_block
from geo.atlas.countries import countries
from geo.atlas.towns import Town, towns_in

GAZETTEER_FILE = "gazetteer.bin"

_BUCKETS = 1024
_ENTRY = struct.Struct("<HH")  # the top half of a name's hash, and a cell that has the name
_WORD = re.compile(r"[^\W\d_]+")
_PART_SEPARATOR = re.compile(r"[,;()\n/]")
_MAX_WORDS_IN_A_NAME = 5
# Dozens of towns are called San José; this bounds the work that one message can cause.
_MAX_CELLS = 12


def towns_mentioned(address: str) -> list[Town]:
    """The towns that "Centro, Córdoba, España" may mean: those in its country, if it has one.

    Every part counts, since a district often has the name of a town somewhere else.
    """
    parts = [key for part in _PART_SEPARATOR.split(address) if (key := _key(part))]
    named = {_country_codes()[part] for part in parts[1:] if part in _country_codes()}
    places = parts[:1] + [part for part in parts[1:3] if part not in _country_codes()]
    return [town for part in places for town in _towns_opening(part, named)]


def _towns_opening(part: str, countries_named: set[str]) -> list[Town]:
    """Those with the longest name that `part` starts with."""
    words = part.split()
    for length in range(min(len(words), _MAX_WORDS_IN_A_NAME), 0, -1):
        towns = _towns_called(" ".join(words[:length]))
        if towns := [t for t in towns if not countries_named or t.country in countries_named]:
            return towns
    return []


def pack_index(towns_by_size: Iterable[tuple[int, Town]]) -> list[bytes]:
    """The index's blocks, given each town with its cell, the largest first."""
    buckets: dict[int, dict[bytes, None]] = defaultdict(dict)
    for cell, town in towns_by_size:
        for name in (town.english, town.spanish):
            bucket, mark = _hash(_key(name))
            buckets[bucket][_ENTRY.pack(mark, cell)] = None
    return [b"".join(buckets[bucket]) for bucket in range(_BUCKETS)]


def _towns_called(key: str) -> list[Town]:
    bucket, mark = _hash(key)
    entries = _ENTRY.iter_unpack(read_block(GAZETTEER_FILE, bucket))
    cells = [cell for entry_mark, cell in entries if entry_mark == mark]
    return [
        town
        for cell in cells[:_MAX_CELLS]
        for town in towns_in(cell, lambda *_: True)
        if any(_key(name) == key for name in {town.english, town.spanish})
    ]


@cache
def _country_codes() -> dict[str, str]:
    return {
        _key(name): code for code, facts in countries().items() for name in facts["names"].values()
    }


def _key(name: str) -> str:
    """The name without case, accents, digits or punctuation."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return " ".join(_WORD.findall(plain.lower()))


def _hash(key: str) -> tuple[int, int]:
    checksum = zlib.crc32(key.encode())
    return checksum % _BUCKETS, checksum >> 16
