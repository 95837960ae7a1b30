"""Combines the sources' records into one version of the dictionaries."""

import dataclasses
import gc
import gzip
import hashlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import msgspec
from msgspec.structs import replace

from tomapan.dictionaries.builder import budget
from tomapan.dictionaries.builder.cleaning import split_kind
from tomapan.dictionaries.builder.credits import CHECKS, SOURCES
from tomapan.dictionaries.builder.lexicon import Lexicon
from tomapan.dictionaries.builder.lookalikes import lookalikes
from tomapan.dictionaries.builder.merging import Catalogue, Thing
from tomapan.dictionaries.builder.records import Record
from tomapan.dictionaries.builder.screening import Screen
from tomapan.dictionaries.builder.shelves import Shelf, shelve
from tomapan.dictionaries.builder.supplements import BestKnown
from tomapan.dictionaries.categories import CATEGORIES, ENTRIES_TO_PLAY, LETTERS, PACKS
from tomapan.dictionaries.files import file_name
from tomapan.dictionaries.folding import fold
from tomapan.dictionaries.manifest import MANIFEST_FILE, Manifest, Pack, Source, Total


@dataclasses.dataclass(frozen=True, slots=True)
class Materials:
    # By source id. Of equally famous records, the earlier wins.
    records: Mapping[str, Sequence[Record]]
    best_known: BestKnown
    # Folded words by category, which neither open data nor the rules for forms may supply.
    refused: Mapping[str, set[str]]
    # Without these, the ranking goes on by fame and takes in words that were never read.
    lesser_known: BestKnown | None = None
    lexicon: Lexicon | None = None


@dataclasses.dataclass(frozen=True, slots=True)
class Build:
    manifest: Manifest
    # Gzipped, by name.
    files: dict[str, bytes]
    dropped: int


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A build makes many objects and no cycles, so scanning them only slows it."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_collector_paused()
def build(materials: Materials, starting: Callable[[str], object] = str) -> Build:
    """Build one version of the dictionaries.

    The same materials always give the same bytes. `starting` is told of each category.
    """
    whole: budget.Shelves = {}
    for category in CATEGORIES:
        starting(category)
        catalogue = _catalogue(category, materials)
        lesser = None if materials.lesser_known is None else materials.lesser_known[category]
        for shelf in shelve(catalogue, materials.best_known.get(category, {}), lesser):
            whole[category, shelf.letter] = shelf
    if materials.lexicon:
        whole = _with_lookalikes(whole, materials.lexicon)
    shelves = budget.fit(whole, _playable(whole, PACKS["classic"]))

    manifest = _describe(shelves)
    if materials.lexicon:
        manifest = replace(manifest, sources=(*manifest.sources, *CHECKS))
    # Compressed sizes are left out, since they can vary with the build of zlib.
    digest = hashlib.sha256(msgspec.json.encode(replace(manifest, sizes={})))
    for shelf in shelves.values():
        digest.update(shelf.text)
    manifest = replace(manifest, version=digest.hexdigest()[:12])
    files = {file_name(*place): shelf.compressed for place, shelf in shelves.items()}
    files[MANIFEST_FILE] = gzip.compress(msgspec.json.encode(manifest), mtime=0)
    dropped = sum(len(whole[place].by_fame) - len(shelves[place].by_fame) for place in whole)
    return Build(manifest, files, dropped)


def _catalogue(category: str, materials: Materials) -> Catalogue:
    catalogue = Catalogue(category, _screen(category, materials))
    sourced = [
        (source, record)
        for source, records in materials.records.items()
        for record in records
        if record.category == category
    ]
    for source, record in sorted(sourced, key=lambda each: -each[1].fame):
        catalogue.add(source, record)
    return catalogue


def _screen(category: str, materials: Materials) -> Screen:
    records = (record for each in materials.records.values() for record in each)
    countries = {fold(name) for each in records if each.category == "tara" for name in each.names}
    rankings = (materials.best_known, materials.lesser_known or {})
    lists = (names for ranking in rankings for names in ranking.get(category, {}).values())
    listed = {fold(split_kind(category, name)[1]) for names in lists for name in names}
    refused = materials.refused.get(category, set())
    return Screen(category, refused, materials.lexicon, countries, listed)


def _with_lookalikes(shelves: budget.Shelves, lexicon: Lexicon) -> budget.Shelves:
    ranked = {
        place: [key for line in shelf.by_fame[: shelf.ranked] for key in line.keys]
        for place, shelf in shelves.items()
    }
    if not any(ranked.values()):
        return shelves
    # What is an answer in one category is no typo in another.
    names = {fold(line.name) for shelf in shelves.values() for line in shelf.by_fame}
    near = lookalikes(ranked, lexicon.words | names)
    return {
        place: dataclasses.replace(
            shelf, lookalikes=frozenset(near[place]).difference(*(e.keys for e in shelf.by_fame))
        )
        for place, shelf in shelves.items()
    }


def _playable(shelves: budget.Shelves, categories: Sequence[str]) -> tuple[str, ...]:
    return tuple(
        letter
        for letter in LETTERS
        if all(len(shelves[each, letter].by_fame) >= ENTRIES_TO_PLAY for each in categories)
    )


def _describe(shelves: budget.Shelves) -> Manifest:
    rows = {each: [shelves[each, letter] for letter in LETTERS] for each in CATEGORIES}
    things = {
        category: {line.thing for shelf in row for line in shelf.by_fame}
        for category, row in rows.items()
    }
    return Manifest(
        version="",
        packs={name: Pack(each, _playable(shelves, each)) for name, each in PACKS.items()},
        counts={
            category: {shelf.letter: len(shelf.by_fame) for shelf in row}
            for category, row in rows.items()
        },
        totals={each: Total(len(things[each]), _count_names(rows[each])) for each in CATEGORIES},
        sizes=budget.sizes(shelves),
        sources=_credit(things),
    )


def _count_names(row: Sequence[Shelf]) -> int:
    names: set[str] = set()
    for line in (line for shelf in row for line in shelf.by_fame):
        own = {name.key for name in line.thing.names}.union(line.thing.aliases)
        names |= own.intersection(line.keys)
    return len(names)


def _credit(things: Mapping[str, set[Thing]]) -> tuple[Source, ...]:
    used = {source for each in things.values() for thing in each for source in thing.sources}
    firsts = {name: Counter(thing.sources[0] for thing in each) for name, each in things.items()}
    return tuple(
        replace(source, entries={name: n for name in firsts if (n := firsts[name][source.id])})
        for source in SOURCES
        if source.id in used
    )
