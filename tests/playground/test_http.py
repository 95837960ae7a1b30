import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from playground.botapi import Telegram, asgi_app, running
from tests.playground.helpers import TOKEN, HttpBot

SEND = f"/bot{TOKEN}/sendMessage"


@pytest.mark.parametrize("encoding", ["params", "json", "data", "files"])
def test_every_encoding_gives_the_same_call(telegram, http, group, encoding):
    sent = {"chat_id": str(group.id), "text": '"ñ" & 1+1', "protect_content": "true"}
    if encoding == "files":
        sent = {name: (None, value) for name, value in sent.items()}
    assert http.post(SEND, **{encoding: sent}).status_code == 200
    expected = {"chat_id": group.id, "text": '"ñ" & 1+1', "protect_content": True}
    assert telegram.calls[-1].params == expected


def test_an_upload_may_be_attached_under_another_name(bot, group):
    bot.call("sendDocument", chat_id=group.id, document="attach://part", part=b"abc")
    assert group.last.data == b"abc"


def test_a_wrong_token_method_or_path_is_refused(http, bot):
    assert http.get("/bot1:wrong/getMe").json() == {
        "ok": False,
        "error_code": 401,
        "description": "Unauthorized",
    }
    assert bot.refusal("sendTelepathy") == "404 Not Found"
    assert http.get(f"/file/bot{TOKEN}/documents/none").status_code == 404
    assert http.get("/").status_code == 404
    assert bot.post("GETME").json()["result"]["username"] == "topos_bot"


@pytest.mark.parametrize(
    ("content_type", "body"),
    [
        ("application/json", b"{"),
        ("application/json", b"[]"),
        ("application/x-www-form-urlencoded", b"text=%ff"),
        ("multipart/form-data", b"no boundary"),
        ("multipart/form-data; boundary=x", b"no parts"),
    ],
)
def test_a_malformed_body_is_a_bad_request(http, content_type, body):
    assert http.post(SEND, content=body, headers={"content-type": content_type}).status_code == 400


@pytest.mark.parametrize("prefix_in_path", ["/playground/api", ""])
def test_the_application_works_under_a_prefix(telegram, prefix_in_path):
    async def get_me():
        transport = httpx.ASGITransport(asgi_app(telegram), root_path="/playground/api")
        async with httpx.AsyncClient(transport=transport, base_url="http://test") as client:
            return await client.get(f"{prefix_in_path}/bot{TOKEN}/getMe")

    assert asyncio.run(get_me()).json()["result"]["id"] == 123456


def test_updates_come_again_until_an_offset_confirms_them(bot, ana):
    ana.start("1")
    ana.start("2")
    first, second = bot.call("getUpdates")
    assert bot.call("getUpdates", limit=1) == [first]
    assert bot.call("getUpdates", offset=first["update_id"] + 1) == [second]
    assert bot.call("getUpdates") == [second]


def test_a_long_poll_waits_for_an_update_and_displaces_an_earlier_one(telegram, bot, ana):
    with ThreadPoolExecutor() as pool:
        earlier = pool.submit(bot.refusal, "getUpdates", timeout=30)
        telegram.wait_for(lambda: telegram.calls)
        later = pool.submit(bot.updates, timeout=30)
        assert earlier.result().startswith("409 Conflict: terminated by other getUpdates")
        ana.start()
        assert [message["text"] for _, message in later.result()] == ["/start"]


def test_a_long_poll_with_nothing_to_say_ends_empty(bot):
    assert bot.call("getUpdates", timeout=1) == []


def test_stopping_the_server_ends_its_long_polls():
    telegram = Telegram(TOKEN)
    with ThreadPoolExecutor() as pool, httpx.Client(trust_env=False) as client:
        with running(telegram) as url:
            client.base_url = url
            poll = pool.submit(HttpBot(client).call, "getUpdates", timeout=30)
            telegram.wait_for(lambda: telegram.calls)
        assert poll.result() == []


def test_the_command_runs_a_server_whose_update_ids_are_new(telegram, ana):
    ana.start()
    [earlier] = telegram.take_updates()
    manage = Path(__file__).parents[2] / "manage.py"
    command = [sys.executable, manage, "botapi", "--port", "0", "--token", TOKEN]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().split()[-1]
            with httpx.Client(base_url=url, trust_env=False) as client:
                updates = HttpBot(client).call("getUpdates")
        finally:
            process.terminate()
    assert updates[0]["update_id"] > earlier["update_id"]
