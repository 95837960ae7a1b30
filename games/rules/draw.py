"""Which photo is next, and where the target was last seen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from games.rules import limits, scales
from geo.points import Point, destination
from photobank.candidate import Candidate

# The sighting is published to 3 decimals; this keeps the rounded pin within the range.
ROUNDING_MARGIN_KM = 0.1

# Photos that may be drawn, best first: a later tier is used when the earlier ones are empty.
Tiers = Sequence[Sequence[Candidate]]


def classic_tiers(bank: Sequence[Candidate], players: set[int], *, own_photos: bool) -> Tiers:
    outsiders = [photo for photo in bank if not photo.insider_ids & players]
    if not own_photos:
        return [outsiders]
    own = [photo for photo in bank if photo.insider_ids & players and players - photo.insider_ids]
    return [outsiders, own]


def count(tiers: Tiers) -> int:
    return sum(len(tier) for tier in tiers)


def draw(tiers: Tiers, *, sources_so_far: Iterable[int | None], rng: Random) -> Candidate | None:
    """A random source among the least used in this game, then a random photo of theirs."""
    photos = next((tier for tier in tiers if tier), None)
    if not photos:
        return None
    uses = Counter(sources_so_far)
    sources = sorted({photo.source_id for photo in photos})
    fewest = min(uses[source] for source in sources)
    source = rng.choice([source for source in sources if uses[source] == fewest])
    return rng.choice([photo for photo in photos if photo.source_id == source])


def last_sighting(place: Point, rng: Random, scale_km: float = limits.CLUE_SCALE_KM) -> Point:
    nearest, farthest = scales.sighting_km(scale_km)
    km = rng.uniform(nearest + ROUNDING_MARGIN_KM, farthest - ROUNDING_MARGIN_KM)
    return rounded(destination(place, bearing_deg=rng.uniform(0, 360), distance_m=km * 1000))


def rounded(point: Point) -> Point:
    """A position as the group sees it: to about 100 m."""
    return Point(round(point.lat, 3), round(point.lon, 3))
