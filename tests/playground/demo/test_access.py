"""Who may reach the playground. No request here leaves the process."""

import asyncio

import httpx
import pytest
from django.test import Client

from playground import botapi, mount, urls

HERE = [
    ("127.0.0.1", {"host": "127.0.0.1:8000"}),
    ("127.0.0.1", {"host": "localhost"}),
    ("::1", {"host": "[::1]:8000"}),
    ("::ffff:127.0.0.1", {"host": "localhost:8000"}),
]
ELSEWHERE = [
    ("192.0.2.7", {"host": "localhost:8000"}),
    ("127.0.0.1", {"host": "rebound.test:8000"}),
    ("127.0.0.1", {"host": "localhost.rebound.test"}),
    ("127.0.0.1", {"host": "localhost", "x-forwarded-for": "127.0.0.1"}),
    ("127.0.0.1", {"host": "localhost", "forwarded": "for=192.0.2.7"}),
    ("127.0.0.1", {"host": "localhost", "x-real-ip": "192.0.2.7"}),
]


def visit(client, path, peer, headers, **meta):
    return client.get(path, REMOTE_ADDR=peer, headers=headers, **meta).status_code


def call_the_bot_api(telegram, peer, headers):
    app = mount.for_this_machine(botapi.asgi_app(telegram))

    async def call():
        transport = httpx.ASGITransport(app, client=(peer, 50_000))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return await client.get(f"/bot{telegram.token}/getMe", headers=headers)

    return asyncio.run(call()).status_code


@pytest.mark.parametrize(("peer", "headers"), HERE)
def test_this_machine_is_answered(demo, client, peer, headers):
    assert visit(client, "/playground/", peer, headers) == 200
    assert call_the_bot_api(demo.telegram, peer, headers) == 200


@pytest.mark.parametrize(("peer", "headers"), ELSEWHERE)
def test_anyone_else_is_refused_at_every_address(demo, client, peer, headers):
    for pattern in urls.urlpatterns:
        path = "/playground/" + str(pattern.pattern).replace("<slug:file_id>", "file1")
        assert visit(client, path, peer, headers) == 403
    assert call_the_bot_api(demo.telegram, peer, headers) == 403


def test_a_server_bound_to_its_network_address_answers_itself_alone(demo, client, settings):
    settings.LOCAL_URL = "http://192.0.2.1:8000"
    asked = {"headers": {"host": "192.0.2.1:8000"}, "SERVER_NAME": "192.0.2.1"}

    assert visit(client, "/playground/", "192.0.2.1", **asked) == 200
    assert visit(client, "/playground/", "192.0.2.7", **asked) == 403


def test_another_site_cannot_act_through_the_browser(demo, client):
    browser = Client(enforce_csrf_checks=True, HTTP_HOST="localhost")
    said = {"player": demo.players[0].id, "chat": "group", "text": "hola"}

    assert browser.post("/playground/say", said).status_code == 403
    assert browser.get("/playground/say", said).status_code == 405
    assert "hola" not in demo.group.transcript()


def test_with_a_token_there_is_no_playground(client):
    assert client.get("/playground/").status_code == 404
