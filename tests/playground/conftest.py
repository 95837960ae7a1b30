import httpx
import pytest

from playground.botapi import Telegram, running
from tests.playground.helpers import TOKEN, Clock, HttpBot


@pytest.fixture(scope="package")
def server():
    telegram = Telegram(TOKEN, clock=Clock())
    with running(telegram) as url, httpx.Client(base_url=url, trust_env=False) as client:
        yield telegram, url, client


@pytest.fixture
def telegram(server):
    yield server[0]
    server[0].reset()


@pytest.fixture
def url(server):
    return server[1]


@pytest.fixture
def http(server, telegram):
    return server[2]


@pytest.fixture
def clock(telegram):
    return telegram.world.clock


@pytest.fixture
def bot(http):
    return HttpBot(http)


@pytest.fixture
def ana(telegram):
    return telegram.user("Ana", last_name="Ruiz", username="anaruiz")


@pytest.fixture
def beto(telegram):
    return telegram.user("Beto")


@pytest.fixture
def group(telegram, ana, beto):
    group = telegram.group("Amigos", owner=ana, members=[beto])
    group.add_bot(by=ana)
    telegram.take_updates()
    return group
