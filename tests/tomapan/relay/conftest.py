import asyncio

import pytest
from django.core.cache import cache

from tests.tomapan.relay.sockets import START, Relay
from tomapan import limits
from tomapan.services import rooms


@pytest.fixture
def relay(transactional_db, monkeypatch):
    cache.clear()
    # These go by real time, and a busy machine must not look like an outage or a dead phone.
    for name in ("OUTAGE_S", "SILENCE_S", "PING_EVERY_S", "PONG_WITHIN_S"):
        monkeypatch.setattr(limits, name, 600)
    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    relay = Relay(loop)
    yield relay
    relay.kill()
    loop.close()
    asyncio.set_event_loop(None)


@pytest.fixture
def code(relay):
    return rooms.open_room(now=START).code


@pytest.fixture
def ana(relay, code):
    return relay.join(code, "Ana")


@pytest.fixture
def bogdan(relay, code, ana):
    return relay.join(code, "Bogdan")
