import math
from datetime import timedelta
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules import scoring, standings
from games.rules.scoring import Attempt, Kind
from games.rules.standings import Tally
from tests.stage import START

COUNTRY = 150_000
distances = st.floats(0, 20_015_000) | st.floats(0, 300)
scales = st.sampled_from([3_000, 30_000, COUNTRY, 1_500_000])
rounds = st.lists(st.tuples(st.integers(1, 5), distances), min_size=1, max_size=25)


def attempts(*guesses):
    """(player, metres) pairs, a second apart."""
    return [
        Attempt(player, metres, START + timedelta(seconds=index), index)
        for index, (player, metres) in enumerate(guesses)
    ]


def totals(guesses, scale_m=COUNTRY):
    scores = scoring.score_round(guesses, scale_m=scale_m)
    return {player: sum(score.points.values()) for player, score in scores.items()}


def test_the_worked_example():
    ana, beto, carla = 1, 2, 3
    guesses = attempts(
        (ana, 60), *[(beto, 9_000)] * 3, (beto, 20), *[(carla, 50_000)] * 11, (carla, 2_000)
    )
    scores = scoring.score_round(guesses, scale_m=COUNTRY)
    assert scores[ana].points == {Kind.BASE: 5000, Kind.HIT: 1000, Kind.FIRST_HIT: 250}
    assert scores[beto].points == {Kind.BASE: 3846, Kind.HIT: 769, Kind.CLOSEST: 500}
    assert totals(guesses) == {ana: 6250, beto: 5115, carla: 2349}


def test_exactly_100_m_is_a_hit_and_a_hair_more_is_not():
    assert totals(attempts((1, 100), (2, 100.001))) == {1: 6750, 2: 4997}


def test_the_first_hit_fixes_the_number_but_a_later_one_can_be_the_closest():
    scores = scoring.score_round(attempts((1, 90), (2, 50), (1, 5)), scale_m=COUNTRY)
    assert (scores[1].number, scores[1].best.distance_m) == (1, 5)
    assert sum(scores[1].points.values()) == 6750


def test_of_equal_guesses_the_earliest_counts():
    scores = scoring.score_round(attempts((1, 500), (2, 500), (1, 500)), scale_m=COUNTRY)
    assert scores[1].number == 1
    assert [Kind.CLOSEST in scores[player].points for player in (1, 2)] == [True, False]


def test_within_one_second_the_message_id_decides():
    guesses = [Attempt(1, 10, START, 8), Attempt(2, 10, START, 7)]
    assert totals(guesses) == {1: 6000, 2: 6750}


@pytest.mark.parametrize("number", range(1, 60))
def test_a_hit_is_paid_exactly_with_halves_rounded_up(number):
    score = scoring.score_round(attempts(*[(1, 999)] * (number - 1), (1, 0)), scale_m=COUNTRY)[1]
    efficiency = 1 / (1 + Fraction(number - 1, 10))
    assert score.points[Kind.BASE] == math.floor(5000 * efficiency + Fraction(1, 2))
    assert score.points[Kind.HIT] == math.floor(1000 * efficiency + Fraction(1, 2))


@given(distances, distances, st.integers(1, 20), scales)
def test_nearer_and_sooner_never_pays_less(one, other, number, scale_m):
    near, far = sorted([one, other])
    points = scoring.base_points(near, number, scale_m=scale_m)
    assert 5000 >= points >= scoring.base_points(far, number, scale_m=scale_m) >= 0
    assert points >= scoring.base_points(near, number + 1, scale_m=scale_m)


@given(rounds, scales)
def test_each_bonus_goes_to_one_player(guesses, scale_m):
    scores = scoring.score_round(attempts(*guesses), scale_m=scale_m).values()
    anyone_hit = any(metres <= 100 for _, metres in guesses)
    assert sum(Kind.FIRST_HIT in score.points for score in scores) == anyone_hit
    (closest,) = [score for score in scores if Kind.CLOSEST in score.points]
    assert closest.best.distance_m == min(metres for _, metres in guesses)


@given(rounds, st.floats(0, 1e6), st.randoms())
def test_neither_a_worse_guess_afterwards_nor_the_order_of_storage_matters(guesses, worse, rng):
    player, metres = guesses[-1]
    longer = attempts(*guesses, (player, metres + worse))
    rng.shuffle(longer)
    assert totals(longer) == totals(attempts(*guesses))


def test_sitting_out_pays_the_mean_rounded_half_up():
    assert scoring.sitting_out_points([1001, 0]) == 501


def test_a_tie_on_points_goes_to_the_closest_guess_and_a_full_tie_shares_the_place():
    tallies = {1: Tally(90, 50), 2: Tally(90, 20), 3: Tally(0, None), 4: Tally(0, None)}
    assert standings.places(tallies | {5: Tally(0, 9e6)}) == {2: 1, 1: 2, 5: 3, 3: 4, 4: 4}
