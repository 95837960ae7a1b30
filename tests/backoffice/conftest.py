import pytest
from django.core.cache import cache
from django.utils import timezone

from bot.models import Player
from rankings import history
from tests.backoffice.people import Desk
from tests.stage import START


@pytest.fixture(autouse=True)
def site(settings, monkeypatch, request):
    settings.PUBLIC_URL = "http://topos.test"
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    # Each new client would list all the static files again.
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if "servestatic" not in name]
    cache.clear()
    if "stage" in request.fixturenames:
        monkeypatch.setattr(timezone, "now", request.getfixturevalue("stage").clock)


@pytest.fixture
def desk(friends):
    return Desk(friends.ana, friends.group)


@pytest.fixture
def veterans(db):
    """A group with 30 games over four months. Two of its players have awkward names."""
    group = history.new_group(players=7, title="Peña <b>", time_zone="America/Lima")
    Player.objects.filter(name="Lince").update(name="=SUM(A1)")
    Player.objects.filter(name="Zorro").update(name="<i>Iñaki</i>")
    history.generate(group, games=30, seed=3, until=START, days=110, unplayed=5)
    return group
