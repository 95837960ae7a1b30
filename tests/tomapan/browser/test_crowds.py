"""`serve` where the system allows it few open files."""

import json
import socket
import sys
from collections import Counter
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosedError

from bot.views import WEBHOOK_PATH
from tests.browser import needs_browser
from tests.served import MANAGE
from tests.tomapan.web import Web
from tomapan.relay.consumer import REFUSED

SOFT, HARD = 100, 240
LIMITED = f"""
import os, resource, sys
resource.setrlimit(resource.RLIMIT_NOFILE, ({SOFT}, {HARD}))
os.execv(sys.argv[1], sys.argv[1:])
"""

pytestmark = [needs_browser, pytest.mark.slow]


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    program = (sys.executable, "-c", LIMITED, *MANAGE)
    with Web(tmp_path_factory.mktemp("web"), program=program, SILENCE_S=600) as web:
        yield web
    assert "Traceback" not in web.log


def answers_pages_and_the_webhook(web):
    with httpx.Client(base_url=web.url, trust_env=False, timeout=30) as client:
        assert client.get("/tomapan/").status_code == 200
        assert client.post(WEBHOOK_PATH, json={}).status_code == 403  # it has no secret


def refusal_on(connection):
    """None if this client read it only once the server had hung up, and so threw it away."""
    try:
        refusal = json.loads(connection.recv(timeout=30))
    except ConnectionClosedError as closed:
        if not closed.rcvd or closed.rcvd.code != REFUSED:
            raise
        return None
    return refusal["reason"], refusal["obstacle"]


def test_sockets_are_refused_in_words_before_the_files_run_out(web, phone):
    ana = phone("Ana")
    code = ana.make_room()
    with ExitStack() as crowd:

        def knock():
            return crowd.enter_context(web.socket(f"/tomapan/{code}/socket/"))

        # With Ana's they are more than the limit that `serve` was started with.
        for _ in range(HARD // 2 - 1):
            last_let_in = knock()
        refusals = Counter(refusal_on(knock()) for _ in range(HARD))
        assert refusals.pop(None, 0) <= 2
        assert set(refusals) == {("reconnect", "server_busy")}
        answers_pages_and_the_webhook(web)
        assert "Tomapan is refusing sockets, with 120 open" in web.log

        bogdan = phone("Bogdan")
        bogdan.visit(f"/tomapan/{code}/")
        bogdan.sees("E multă lume la joc acum")
        bogdan.is_accessible()
        last_let_in.send("[]")
        assert json.loads(last_let_in.recv(timeout=30))["reason"] == "malformed"
    bogdan.give_name()
    ana.sees("Bogdan")


def test_connections_that_say_nothing_cannot_use_the_files_up(web, phone):
    ana = phone("Ana")
    ana.make_room()
    ana.choose("3")  # the host's settings are fetched apart
    hellos = sum(frame["type"] == "hello" for frame in ana.sent)
    with ExitStack() as idle:
        for _ in range(2 * HARD):
            idle.enter_context(socket.create_connection(("127.0.0.1", web.port), timeout=30))
        answers_pages_and_the_webhook(web)
        ana.choose("7")
        ana.sees("conectat")
    assert "idle ones are being closed" in web.log
    assert sum(frame["type"] == "hello" for frame in ana.sent) == hellos
