"""Wikidata's Romanian labels, from its SPARQL service or from saved results."""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from tomapan.dictionaries.builder.cleaning import without_mere_kind
from tomapan.dictionaries.builder.importers.fetching import Fetcher, is_url
from tomapan.dictionaries.builder.records import OBSCURE, Record, SourceError
from tomapan.dictionaries.categories import CATEGORIES

ENDPOINT = "https://query.wikidata.org/sparql"
# Small enough, and one class at a time, for the service's limit of 60 s on a query.
PAGE = 5000

_CLASSES = {
    "tara": "Q3624078",  # sovereign state
    "oras": "Q515 Q1549591 Q3957",  # city, big city, town
    "munte": "Q8502 Q46831 Q8072",  # mountain, range, volcano
    "apa": "Q4022 Q23397 Q131681 Q165 Q9430",  # river, lake, reservoir, sea, ocean
    "nume": "Q12308941 Q11879590 Q101352",  # male and female given name, family name
    "meserie": "Q28640",  # profession
    "mancare": "Q746549",  # dish
}
_KINGDOMS = {"planta": "Q756", "animal": "Q729"}
_INSTANCES = (
    "?item wdt:P31 wd:{}; rdfs:label ?name; wikibase:sitelinks ?links. FILTER(?links > 0) "
    "FILTER NOT EXISTS {{ ?item wdt:P576 [] }}"
)
# A taxon's label is usually its Latin name, so its common names are taken instead.
_TAXA = "?item wdt:P1843 ?name; wdt:P171+ wd:{}; wikibase:sitelinks ?links."
_QUERY = """SELECT ("{category}" AS ?category) ?item ?name ?links ?alias WHERE {{
  {{ SELECT DISTINCT ?item ?name ?links WHERE {{ {pattern} FILTER(LANG(?name) = "ro") }}
    ORDER BY ?item ?name LIMIT {limit} OFFSET {offset} }}
  OPTIONAL {{ ?item skos:altLabel ?alias. FILTER(LANG(?alias) = "ro") }}
}}"""

_Row = dict[str, str]


def read(locations: Sequence[str], fetcher: Fetcher) -> Iterator[Record]:
    rows: list[_Row] = []
    for location in locations:
        if is_url(location) and not location.endswith(".json"):
            rows += _ask(location, fetcher)
        else:
            with fetcher.file(location) as path:
                rows += _rows(json.loads(path.read_bytes()))
    return _records(rows)


def _patterns() -> Iterator[tuple[str, str]]:
    for category, classes in _CLASSES.items():
        yield from ((category, _INSTANCES.format(each)) for each in classes.split())
    yield from ((category, _TAXA.format(kingdom)) for category, kingdom in _KINGDOMS.items())


def _ask(endpoint: str, fetcher: Fetcher) -> Iterator[_Row]:
    for category, pattern in _patterns():
        for offset in count(0, PAGE):
            query = _QUERY.format(category=category, pattern=pattern, limit=PAGE, offset=offset)
            answer = fetcher.json(endpoint, {"query": query}, "application/sparql-results+json")
            rows = _rows(answer)
            fetcher.report(f"{category}: {len(rows):,} rows")
            yield from rows
            if len({(row["item"], row["name"]) for row in rows}) < PAGE:
                break


def _rows(answer: Any) -> list[_Row]:
    """From the standard results format, or the flat one that the query page also offers."""
    if isinstance(answer, list):
        rows = answer
    elif "results" in answer:
        bindings = answer["results"]["bindings"]
        rows = [{name: cell["value"] for name, cell in row.items()} for row in bindings]
    else:
        raise SourceError("this is not a SPARQL result")
    for row in rows:
        if row.get("category") not in CATEGORIES or not {"item", "name"} <= row.keys():
            raise SourceError(f"a row needs an item, a name and a known category: {row}")
    return rows


def _records(rows: Iterable[_Row]) -> Iterator[Record]:
    by_thing: dict[tuple[str, str], list[_Row]] = defaultdict(list)
    for row in rows:
        by_thing[row["category"], row["item"]].append(row)
    for (category, _), found in sorted(by_thing.items()):
        names = sorted({row["name"] for row in found})
        # A first name's aliases are other names, and so other answers.
        if category != "nume":
            names += sorted({row["alias"] for row in found if "alias" in row})
        # An article in 100 languages is about as famous as a city of a million.
        fame = OBSCURE + 1.5 * math.log10(1 + int(found[0].get("links", 0)))
        yield Record(category, tuple(map(without_mere_kind, names)), round(fame, 2))
