"""What the rules page says about the dictionaries, all of it counted from them."""

import functools
import math
import statistics
from dataclasses import dataclass

from tomapan.dictionaries import store
from tomapan.dictionaries.manifest import Manifest

GAME_LENGTHS = (3, 5, 7, 10)
EXTREMES = 3
POOREST_PAIRS = 6
WORDS_IN_A_TIP = 5


@dataclass(frozen=True)
class Pair:
    category: str
    letter: str
    entries: int
    best_known: list[str]


@dataclass(frozen=True)
class Figures:
    manifest: Manifest
    entries: int
    names: int
    mean_download_kb: int
    hardest: list[str]
    easiest: list[str]
    poorest: list[Pair]
    richest: Pair
    # For each category, the pair that leaves least choice; the poorest first.
    tightest: list[Pair]
    games: dict[int, int]


@functools.cache
def of_version(version: str) -> Figures:
    manifest = store.manifest(version)
    classic = manifest.packs["classic"]

    def count(category: str, letter: str) -> int:
        return manifest.counts[category][letter]

    def pair(category: str, letter: str) -> Pair:
        ranked = store.dictionary(category, letter, version).ranked[:WORDS_IN_A_TIP]
        return Pair(category, letter, count(category, letter), [entry.name for entry in ranked])

    def ease(letter: str) -> float:
        # Geometric, or the tens of thousands of towns would decide alone.
        return statistics.geometric_mean(count(each, letter) for each in classic.categories)

    letters = sorted(classic.letters, key=ease)
    pairs = [(category, letter) for category in classic.categories for letter in classic.letters]
    pairs.sort(key=lambda each: count(*each))
    tightest: dict[str, str] = {}
    for category, letter in pairs:
        tightest.setdefault(category, letter)
    return Figures(
        manifest=manifest,
        entries=sum(total.entries for total in manifest.totals.values()),
        names=sum(total.names for total in manifest.totals.values()),
        mean_download_kb=round(statistics.mean(manifest.sizes[each] for each in letters) / 1000),
        hardest=letters[:EXTREMES],
        easiest=letters[::-1][:EXTREMES],
        poorest=[pair(*each) for each in pairs[:POOREST_PAIRS]],
        richest=pair(*pairs[-1]),
        tightest=[pair(*each) for each in list(tightest.items())[:EXTREMES]],
        games={rounds: math.perm(len(letters), rounds) for rounds in GAME_LENGTHS},
    )
