"""What Romanian Wikipedia has an article on, from Wikidata's SPARQL service or saved results.

The service stops a query after 60 s. So none sorts or pages: one lists a class's articles, and
short ones then ask about a few of those items at a time.
"""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from tomapan.dictionaries.builder.cleaning import clean, without_mere_kind
from tomapan.dictionaries.builder.importers.fetching import Fetcher, is_url
from tomapan.dictionaries.builder.records import OBSCURE, Record, ServiceError, SourceError
from tomapan.dictionaries.categories import CATEGORIES

ENDPOINT = "https://query.wikidata.org/sparql"
# Items in one query, few enough for its address to stay short.
PAGE = 200
_FAILURES_IN_A_ROW = 3

_CLASSES = {
    "tara": "Q3624078",  # sovereign state
    "oras": "Q515 Q1549591 Q3957",  # city, big city, town
    "munte": "Q8502 Q46831 Q8072",  # mountain, range, volcano
    "apa": "Q4022 Q23397 Q131681 Q165 Q9430",  # river, lake, reservoir, sea, ocean
    "nume": "Q12308941 Q11879590 Q101352",  # male and female given name, family name
    "meserie": "Q28640",  # profession
    "mancare": "Q746549",  # dish
}
_TAXON = "Q16521"
_KINGDOMS = {"planta": "Q756", "animal": "Q729"}

_PREFIXES = """PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
PREFIX schema: <http://schema.org/>
PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
PREFIX wd: <http://www.wikidata.org/entity/>
PREFIX wdt: <http://www.wikidata.org/prop/direct/>
PREFIX wikibase: <http://wikiba.se/ontology#>
"""
_ARTICLES = """SELECT ?item ?title ?links WHERE {{
  ?article schema:isPartOf <https://ro.wikipedia.org/>; schema:about ?item; schema:name ?title.
  ?item wdt:P31 wd:{}; wikibase:sitelinks ?links.
  FILTER NOT EXISTS {{ ?item wdt:P576 [] }}
}}"""
# A name that most languages share is stored once, under "mul".
_LABELS = """SELECT ?item ?label ?language ?alias WHERE {{
  VALUES ?item {{ {items} }}
  {{ ?item rdfs:label ?label. BIND(LANG(?label) AS ?language) FILTER(?language IN ("ro", "mul")) }}
  UNION {{ ?item skos:altLabel ?alias. FILTER(LANG(?alias) = "ro") }}
}}"""
_COMMON_NAMES = """SELECT ?item ?latin ?common WHERE {{
  VALUES ?item {{ {items} }}
  ?item wdt:P225 ?latin.
  FILTER EXISTS {{ ?item wdt:P171+ wd:{kingdom} }}
  OPTIONAL {{ ?item wdt:P1843 ?common. FILTER(LANG(?common) = "ro") }}
}}"""

_Row = dict[str, str]


def read(locations: Sequence[str], fetcher: Fetcher) -> Iterator[Record]:
    """Read records from the service or from saved results.

    What the service failed to give is noted in the fetcher's `failures`.
    """
    rows: list[_Row] = []
    for location in locations:
        if is_url(location) and not location.endswith(".json"):
            rows += _Service(location, fetcher).rows()
        else:
            with fetcher.file(location) as path:
                rows += map(_checked, _rows(json.loads(path.read_bytes())))
    return _records(rows)


class _Service:
    def __init__(self, endpoint: str, fetcher: Fetcher) -> None:
        self._endpoint, self._fetcher = endpoint, fetcher
        self._streak: list[ServiceError] = []

    def rows(self) -> list[_Row]:
        found = [*self._instances(), *self._taxa()]
        if self._streak and not found:
            raise self._streak[-1]
        return found

    def _instances(self) -> Iterator[_Row]:
        for category, classes in _CLASSES.items():
            for each in classes.split():
                articles = self._ask(f"{category} ({each})", _ARTICLES.format(each))
                about = self._about(f"names of {category} ({each})", articles, _LABELS)
                for article in articles:
                    rows = about[article["item"]]
                    labels = {row["language"]: row["label"] for row in rows if "label" in row}
                    name = labels.get("ro") or article["title"]
                    named = article | {"category": category, "name": name}
                    aliases = [row["alias"] for row in rows if "alias" in row]
                    for alias in (article["title"], *labels.values(), *aliases):
                        yield named | {"alias": alias}

    def _taxa(self) -> Iterator[_Row]:
        articles = self._ask("taxa", _ARTICLES.format(_TAXON))
        for category, kingdom in _KINGDOMS.items():
            about = self._about(f"names of {category}", articles, _COMMON_NAMES, kingdom=kingdom)
            for article in articles:
                for row in about[article["item"]]:
                    # An article often goes by the Latin name, which no player writes.
                    names = {clean(article["title"]), row.get("common")} - {row["latin"]}
                    for name in filter(None, names):
                        yield article | {"category": category, "name": name[0].lower() + name[1:]}

    def _about(
        self, subject: str, articles: Sequence[_Row], query: str, **more: str
    ) -> dict[str, list[_Row]]:
        by_item = defaultdict(list)
        for start in range(0, len(articles), PAGE):
            ids = (each["item"].rpartition("/")[2] for each in articles[start : start + PAGE])
            items = " ".join(f"wd:{each}" for each in ids)
            for row in self._ask(subject, query.format(items=items, **more)):
                by_item[row["item"]].append(row)
        return by_item

    def _ask(self, subject: str, query: str) -> list[_Row]:
        """A failed query gives nothing. A service that keeps failing is left alone."""
        if len(self._streak) >= _FAILURES_IN_A_ROW:
            return []
        params = {"query": _PREFIXES + query}
        try:
            answer = self._fetcher.json(self._endpoint, params, "application/sparql-results+json")
        except ServiceError as error:
            self._streak.append(error)
            rest = " and all after it" if len(self._streak) == _FAILURES_IN_A_ROW else ""
            self._fetcher.failures.append(f"wikidata: {subject}{rest}: {error}")
            return []
        self._streak.clear()
        rows = _rows(answer)
        self._fetcher.report(f"{subject}: {len(rows):,} rows")
        return rows


def _rows(answer: Any) -> list[_Row]:
    """From the standard results format, or the flat one that the query page also offers."""
    if isinstance(answer, list):
        return answer
    if "results" not in answer:
        raise SourceError("this is not a SPARQL result")
    bindings = answer["results"]["bindings"]
    return [{name: cell["value"] for name, cell in row.items()} for row in bindings]


def _checked(row: _Row) -> _Row:
    if row.get("category") not in CATEGORIES or not {"item", "name"} <= row.keys():
        raise SourceError(f"a row needs an item, a name and a known category: {row}")
    return row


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
        yield Record(category, tuple(dict.fromkeys(map(without_mere_kind, names))), round(fame, 2))
