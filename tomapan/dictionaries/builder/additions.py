"""What an operator adds to the shipped sources. It is kept, so the next build has it too."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from tomapan.dictionaries import store
from tomapan.dictionaries.builder import extracts, word_lists
from tomapan.dictionaries.builder.importers import geonames, wikidata, wikipedia
from tomapan.dictionaries.builder.importers.fetching import Fetcher
from tomapan.dictionaries.builder.records import Record, ServiceError, gather

NAMES = ("words", "wikidata", "geonames", "wikipedia")


def read(source: str, locations: Sequence[str], fetcher: Fetcher) -> Iterable[Record]:
    """Read a source's records. An importer that is given no location asks its own service."""
    match source:
        case "wikidata":
            return wikidata.read(locations or [wikidata.ENDPOINT], fetcher)
        case "geonames":
            return geonames.read(locations or geonames.DUMPS, fetcher)
        case "wikipedia":
            return wikipedia.read(locations or [wikipedia.API], fetcher)
    return word_lists.read([Path(each) for each in locations])


def read_or_kept(source: str, locations: Sequence[str], fetcher: Fetcher) -> list[Record]:
    """Read a source's records, falling back on those kept from an earlier build.

    Where a service fails, in whole or in part, what it gave last time fills the gap.
    """
    failed_before = len(fetcher.failures)
    try:
        records = gather(source, lambda: read(source, locations, fetcher))
    except ServiceError as error:
        fetcher.failures[failed_before:] = [str(error)]
        records = []
    if len(fetcher.failures) == failed_before or source not in kept():
        return records
    earlier = gather(source, lambda: read_kept(source))
    # The earlier copy of a thing goes first, since this one may lack its other names.
    known = {(each.category, name) for each in earlier for name in each.names}
    return earlier + [each for each in records if (each.category, each.names[0]) not in known]


def kept() -> list[str]:
    return [source for source in NAMES if extracts.path(source, _folder()).is_file()]


def read_kept(source: str) -> list[Record]:
    return extracts.read(source, _folder())


def keep(fresh: Mapping[str, Sequence[Record]], *, forget: Iterable[str]) -> None:
    for source in forget:
        extracts.path(source, _folder()).unlink(missing_ok=True)
    for source, records in fresh.items():
        extracts.write(source, records, _folder())


def _folder() -> Path:
    return store.local_root() / "additions"
