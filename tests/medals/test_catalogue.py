import unicodedata
from collections import Counter

import pytest
from django.utils import translation

from medals.catalogue import BY_KEY, MEDALS, Category
from medals.models import MedalGrant
from medals.services import granting
from tests.medals.cases import CASES
from tests.medals.script import Club


def club_for(scripts):
    return Club(size=max(max(script.players) for script in scripts) + 3)


def medals_after(club, scripts):
    club.play(*scripts)
    while granting.advance(club.group) == granting.GAMES_AT_A_TIME:
        pass
    assert club.group.medal_grants.exists()
    return club.medals()


@pytest.mark.parametrize("key", BY_KEY)
def test_each_medal_is_earned_and_narrowly_missed(db, key):
    """A medal with no case, or with half of one, fails here."""
    earning, near_miss = CASES[key]
    club = club_for(near_miss + earning)
    assert key not in medals_after(club, near_miss)
    if earning[: len(near_miss)] == near_miss:  # a long history is written only once
        assert key in medals_after(club, earning[len(near_miss) :])
    else:
        assert key in medals_after(club_for(earning), earning)


def test_every_case_is_of_a_medal():
    assert set(CASES) == set(BY_KEY)


def test_the_categories_have_their_sizes_and_hidden_medals():
    sizes = Counter(medal.category for medal in MEDALS)
    hidden = Counter(medal.category for medal in MEDALS if medal.hidden)
    assert [sizes[each] for each in Category] == [6, 8, 9, 7, 7, 14, 6, 10, 6, 17, 16]
    assert [hidden[each] for each in Category] == [0, 1, 1, 0, 0, 2, 0, 4, 0, 2, 5]


@pytest.mark.parametrize("language", ["es", "en"])
def test_no_two_medals_look_alike(language):
    with translation.override(language):
        for field in ("key", "emoji", "name", "description"):
            assert len({str(getattr(medal, field)) for medal in MEDALS}) == len(MEDALS)
        assert max(len(medal.name) for medal in MEDALS) <= 25


def test_every_key_fits_its_column():
    assert max(map(len, BY_KEY)) <= MedalGrant._meta.get_field("key").max_length


def test_every_emoji_is_drawn_in_colour():
    """A narrow symbol, such as the pawn, is a black letter unless it asks to be an emoji."""
    narrow = [each.emoji for each in MEDALS if unicodedata.east_asian_width(each.emoji[0]) != "W"]
    assert [emoji for emoji in narrow if not emoji.endswith("\N{VARIATION SELECTOR-16}")] == []
