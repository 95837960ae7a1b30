"""What one version of the dictionaries holds. Letters are capitals."""

from msgspec import Struct

MANIFEST_FILE = "manifest.json"


class Pack(Struct, frozen=True):
    categories: tuple[str, ...]
    letters: tuple[str, ...]


class Total(Struct, frozen=True):
    """The size of a category.

    A thing counts once however many letters it plays on. Forms are not counted as names.
    """

    entries: int
    names: int


class Source(Struct, frozen=True):
    id: str
    name: str
    credit: str
    licence: str
    url: str = ""
    # Those it was the first to supply, by category.
    entries: dict[str, int] = {}


class Manifest(Struct, frozen=True):
    version: str
    packs: dict[str, Pack]
    # Entries by category, then letter.
    counts: dict[str, dict[str, int]]
    totals: dict[str, Total]
    # Compressed bytes of each letter's classic files.
    sizes: dict[str, int]
    sources: tuple[Source, ...]
