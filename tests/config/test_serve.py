import os
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from playground import botapi
from tests.served import MANAGE, ROOT, TOKEN, Server, environment, free_port, served, wait_for


def refusal(folder, port=None, **settings):
    """The one line with which `serve` stops."""
    ended = subprocess.run(
        [sys.executable, ROOT / "manage.py", "serve", "--port", str(port or free_port())],
        env=environment(**{"DATA_DIR": folder, **settings}),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert ended.returncode != 0
    (line,) = ended.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_BOT_TOKEN", "hunter2"),
        ("TIME_SCALE", "fast"),
        ("TIME_SCALE", "0"),
        ("TIME_SCALE", "nan"),
        ("TIME_ZONE", "Mars/Olympus"),
        ("PUBLIC_URL", "example.org"),
        ("TELEGRAM_API_URL", "ftp://127.0.0.1"),
        ("DATABASE_URL", "oracle://scott:hunter2@127.0.0.1/db"),
        ("DATABASE_URL", "sqlite:////no/such/folder/db"),
        ("REDIS_URL", "hunter2"),
        ("DATA_DIR", f"{os.devnull}/data"),
        ("DEBUG", "maybe"),
        ("METRICS_TOKEN", "hunter2"),
        ("STORAGE_BACKEND", "nowhere.Storage"),
        ("STORAGE_OPTIONS", "{secret: hunter2}"),
    ],
)
def test_a_bad_setting_is_named_in_one_line(tmp_path, name, value):
    line = refusal(tmp_path, **{name: value})
    assert name in line
    assert "hunter2" not in line


def test_telegram_itself_needs_an_https_address(tmp_path):
    line = refusal(tmp_path, TELEGRAM_BOT_TOKEN=TOKEN, PUBLIC_URL="http://example.org")
    assert "PUBLIC_URL" in line
    assert "https://" in line


def test_a_token_that_telegram_rejects_is_named_but_not_shown(tmp_path):
    with botapi.running(botapi.Telegram(TOKEN)) as url:
        line = refusal(tmp_path, TELEGRAM_BOT_TOKEN="7001:hunter2", TELEGRAM_API_URL=url)
    assert "TELEGRAM_BOT_TOKEN" in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("name", "url"),
    [
        ("TELEGRAM_API_URL", "http://{}"),
        ("DATABASE_URL", "postgres://topos:hunter2@{}/topos"),
        ("REDIS_URL", "redis://:hunter2@{}"),
    ],
)
def test_a_service_that_is_not_there_is_named(tmp_path, name, url):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = url.format(f"127.0.0.1:{deaf.getsockname()[1]}")
        token = {"TELEGRAM_BOT_TOKEN": TOKEN} if name == "TELEGRAM_API_URL" else {}
        line = refusal(tmp_path, **token, **{name: url})
    assert name in line
    assert "hunter2" not in line


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"127.0.0.1:{port}" in refusal(tmp_path, port)


@pytest.mark.database
@pytest.mark.slow
def test_with_no_configuration_it_comes_up_and_sigterm_stops_every_part(tmp_path):
    with Server(tmp_path, from_nothing=True) as server:
        health = httpx.get(f"{server.url}/healthz", trust_env=False).json()
        assert health == dict.fromkeys(["database", "web", "deadlines", "slow", "courier"], True)
        wait_for(lambda: f"{server.url}/playground/" in server.log)
        assert "BotFather" in server.log

        server.process.terminate()
        assert server.process.wait(30) == 0
        assert server.members() == []
        assert "Traceback" not in server.log


@pytest.mark.slow
def test_a_part_that_dies_is_restarted_and_none_outlives_serve(tmp_path):
    with served(tmp_path) as (telegram, server):
        os.kill(server.main_process("courier"), signal.SIGKILL)
        ana = telegram.user("Ana")
        ana.start()
        assert "Hola, Ana" in telegram.wait_for(lambda: ana.private.last, 40).text

        server.process.kill()
        assert wait_for(lambda: server.members() == [])


def test_a_part_starts_without_the_heavy_libraries(tmp_path):
    script = "import sys, config.management.commands.serve; print(*sys.modules)"
    command = [*MANAGE, "shell", "--no-imports", "-c", script]
    loaded = subprocess.check_output(command, env=environment(DATA_DIR=tmp_path), text=True)
    assert {"telegram", "aiohttp", "numpy"}.isdisjoint(loaded.split())
