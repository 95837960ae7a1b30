import pytest

from tests.rankings.chronicle import Chronicle, three_games


@pytest.fixture
def chronicle(friends):
    return Chronicle(friends)


@pytest.fixture
def veterans(friends, chronicle):
    """The friends and Eva, after `three_games`."""
    friends.eva = friends.newcomer("Eva")
    three_games(chronicle)
    return friends
