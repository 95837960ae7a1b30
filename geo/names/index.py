"""How names are stored: sorted, in small blocks, so that a search opens only what it needs."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from zlib import crc32

from geo.atlas.archive import block_count, read_block
from geo.points import Point

# A line for each place, in order of number.
PLACES_FILE = "named_places.bin"
PLACES_PER_BLOCK = 64
# Each later block's first key; the keys of well-known places; then lines of a key and its places.
NAMES_FILE = "names.bin"
FIRST_KEYS, WELL_KNOWN_KEYS, FIRST_BLOCK = range(3)
NICKNAME = "~"  # before the number of a place for which the key is not a main name
# Everyday Spanish and English words, by their hash.
WORDS_FILE = "words.bin"
WORD_BLOCKS = 128


class PlaceKind(StrEnum):
    TOWN = "t"
    REGION = "r"  # a province, a state, or a group of them
    COUNTRY = "c"
    SIGHT = "s"  # a monument, or an island, range, lake or desert


@dataclass(frozen=True, slots=True)
class NamedPlace:
    number: int  # changes when the atlas is rebuilt
    kind: PlaceKind
    english: str
    spanish: str
    country: str  # empty for what lies in none, or in several
    point: Point
    radius_km: int
    fame: int  # a town's population, or that of a town as well known

    def name(self, language: str) -> str:
        return self.spanish if language.startswith("es") else self.english


def place_numbered(number: int) -> NamedPlace:
    """The place with this number. Raises LookupError if there is none."""
    block, line = divmod(number, PLACES_PER_BLOCK)
    if not 0 <= block < block_count(PLACES_FILE):
        raise LookupError(number)
    row = read_block(PLACES_FILE, block).split(b"\n")[line].decode()
    kind, english, spanish, country, lat, lon, radius_km, fame = row.split("\t")
    point = Point(float(lat), float(lon))
    names = (english, spanish or english)
    return NamedPlace(number, PlaceKind(kind), *names, country, point, int(radius_km), int(fame))


def places_called(key: str) -> list[tuple[NamedPlace, bool]]:
    """The places that have this key as a name.

    Each comes with whether it is its main name, rather than an old, foreign or familiar one.
    """
    lines = f"\n{_block(max(bisect_right(_first_keys(), key) - 1, 0))}"
    numbers = lines.partition(f"\n{key}\t")[2].partition("\n")[0].split()
    return [(place_numbered(int(each.lstrip(NICKNAME))), each[0] != NICKNAME) for each in numbers]


def keys_starting(prefix: str) -> Iterator[str]:
    first = max(bisect_right(_first_keys(), prefix) - 1, 0)
    for block in range(first, bisect_right(_first_keys(), prefix + "\U0010ffff")):
        for line in _block(block).split("\n"):
            if line.startswith(prefix):
                yield line.partition("\t")[0]


def well_known_keys() -> list[str]:
    return read_block(NAMES_FILE, WELL_KNOWN_KEYS).decode().split("\n")


def is_everyday_word(word: str) -> bool:
    return word.encode() in read_block(WORDS_FILE, word_block(word)).split()


def word_block(word: str) -> int:
    return crc32(word.encode()) % WORD_BLOCKS


def _block(number: int) -> str:
    return read_block(NAMES_FILE, FIRST_BLOCK + number).decode()


@cache
def _first_keys() -> list[str]:
    return read_block(NAMES_FILE, FIRST_KEYS).decode().split("\n")
