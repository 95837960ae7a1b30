import asyncio
import logging
import random
import threading

import pytest
from django.conf import settings as django_settings
from hypothesis import HealthCheck, settings

from bot import api, identity, intake, questions
from bot.updates import ALLOWED_UPDATES
from config.serving.parts import settle
from games.services import rounds
from playground import botapi
from playground.botapi.entities import MAX_ENTITIES
from roles import report_maps
from roles.services import dealing
from tests.cast import Friends
from tests.playground import schema
from tests.released.stored_calls import stored_calls  # noqa: F401 (every test uses it)
from tests.samples import SAMPLES_DIR
from tests.stage import START, Clock, Stage

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for test in items:
        uses_it = "django_db_setup" in test.fixturenames or test.get_closest_marker("django_db")
        if uses_it and not test.get_closest_marker("slow"):
            test.add_marker("database")


def pytest_collection_finish():
    settle()


@pytest.fixture(scope="session")
def backstage():
    """One Bot API server, event loop and client for all the tests that take a `stage`."""
    clock = Clock()
    telegram = botapi.Telegram(
        django_settings.TELEGRAM_BOT_TOKEN, clock=lambda: clock.now.timestamp()
    )
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    with botapi.running(telegram) as url:
        django_settings.TELEGRAM_API_URL = url
        questions._client.cache_clear()  # importing the web server makes one
        yield {"telegram": telegram, "bot": api.new_bot(), "loop": loop, "clock": clock}


@pytest.fixture
def stage(db, backstage, monkeypatch, caplog):
    """Fails a test in which the bot logs an error, or makes a call that the schema forbids."""
    telegram = backstage["telegram"]
    telegram.reset()
    telegram.call("getUpdates", allowed_updates=list(ALLOWED_UPDATES))
    backstage["clock"].now = START
    identity.remember(telegram_id=telegram.bot.id, username=telegram.username)
    monkeypatch.setattr(intake, "_confirmed_admins", {})
    monkeypatch.setattr(rounds, "rng", random.Random(7))
    monkeypatch.setattr(dealing, "rng", random.Random(11))
    stage = Stage(**backstage)
    monkeypatch.setattr(report_maps, "draw", stage.report_map)
    stage.expects_errors = False
    yield stage

    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert stage.expects_errors or not errors, "\n".join(map(logging.Formatter().format, errors))
    crowded = [
        message.text
        for chat in telegram.world.state.chats.values()
        for message in chat.messages
        if len(message.entities) >= MAX_ENTITIES
    ]
    assert not crowded, "Telegram would drop some of their formatting"
    if SAMPLES_DIR.is_dir():
        for call in telegram.calls:
            schema.check_call(call.method, call.params)


@pytest.fixture
def friends(stage):
    return Friends(stage)
