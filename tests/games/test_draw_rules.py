from random import Random

from hypothesis import example, given
from hypothesis import strategies as st

from games.rules import draw
from geo.points import Point, bearing_deg, distance_m
from photobank.selectors import Candidate


def photo(photo_id, source, *revealed_to):
    return Candidate(photo_id, source, frozenset({source, *revealed_to}))


@given(st.floats(-90, 90), st.floats(-180, 180), st.randoms())
@example(90, 0, Random(1))
@example(-90, 45, Random(2))
@example(0, 180, Random(3))
@example(-16.5, -179.999, Random(4))
def test_the_last_sighting_is_100_to_600_km_away(lat, lon, rng):
    place = Point(lat, lon)
    assert 100_000 <= distance_m(place, draw.last_sighting(place, rng)) <= 600_000


def test_sightings_fall_in_every_direction_and_at_every_distance():
    rng, place = Random(5), Point(40, 179.9)
    seen = [draw.last_sighting(place, rng) for _ in range(400)]
    assert {bearing_deg(place, point) // 45 for point in seen} == set(range(8))
    assert {distance_m(place, point) // 100_000 for point in seen} == {1, 2, 3, 4, 5}


@given(st.randoms())
def test_a_source_with_many_photos_waits_for_the_others(rng):
    bank = [*(photo(number, 1) for number in range(40)), photo(50, 2), photo(51, 3)]
    sources = []
    for _ in range(3):
        drawn = draw.draw([bank], sources_so_far=sources, rng=rng)
        bank.remove(drawn)
        sources.append(drawn.source_id)
    assert sorted(sources) == [1, 2, 3]


def test_a_photo_is_held_back_for_any_insider_who_plays():
    free, own, revealed, known_to_all = photo(1, 9), photo(2, 1), photo(3, 9, 2), photo(4, 1, 2)
    bank = [free, own, revealed, known_to_all]
    assert draw.classic_tiers(bank, {1, 2}, own_photos=False) == [[free]]
    assert draw.classic_tiers(bank, {1, 2}, own_photos=True) == [[free], [own, revealed]]
