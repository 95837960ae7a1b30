"""Trouble between the real `serve` and Telegram."""

import os
import signal
import sys

import httpx
import pytest

from playground import botapi
from tests.served import ROOT, TOKEN, Server, free_port, wait_for

UNRESOLVED = "Bad Request: bad webhook: Failed to resolve host: Name or service not known"
# manage.py, on a machine whose resolver fails until the parts, which are new processes, start.
WITHOUT_DNS = f"""
import runpy, socket, sys
resolve = socket.getaddrinfo
def fail(host, *args, **kwargs):
    if host in ("localhost", b"localhost"):
        raise socket.gaierror(socket.EAI_AGAIN, "Temporary failure in name resolution")
    return resolve(host, *args, **kwargs)
socket.getaddrinfo = fail
sys.path.insert(0, {str(ROOT)!r})
runpy.run_path({str(ROOT / "manage.py")!r}, run_name="__main__")
"""


@pytest.mark.slow
def test_serve_outlasts_dns_failures_a_lost_webhook_and_a_revoked_token(tmp_path):
    telegram, port = botapi.Telegram(TOKEN), free_port()
    telegram.latency = 0.05
    telegram.fail_next("setWebhook", status=400, description=UNRESOLVED, times=2)

    def health():
        return httpx.get(f"{server.url}/healthz", trust_env=False)

    def is_answered(name):
        user = telegram.user(name)
        user.start()
        return f"Hola, {name}" in wait_for(lambda: user.private.last).text

    with (
        botapi.running(telegram) as url,
        Server(
            tmp_path,
            port=port,
            program=(sys.executable, "-c", WITHOUT_DNS),
            TELEGRAM_BOT_TOKEN=TOKEN,
            TELEGRAM_API_URL=url.replace("127.0.0.1", "localhost"),
            PUBLIC_URL=f"http://127.0.0.1:{port}",
        ) as server,
    ):
        wait_for(lambda: "Add @topos_bot to a group" in server.log)
        assert "does not resolve" in server.log
        assert "resolve host" in server.log
        assert set(telegram.state.short_descriptions) == {"", "en"}

        telegram.call("deleteWebhook")
        assert is_answered("Ana")
        wait_for(lambda: "the webhook was deleted" in server.log)

        wait_for(lambda: health().is_success)
        telegram.revoke_token()
        wait_for(lambda: health().json().get("telegram") is False)
        assert "Games are paused: Telegram does not accept TELEGRAM_BOT_TOKEN" in server.log
        os.kill(server.main_process("courier"), signal.SIGKILL)
        wait_for(lambda: "will be tried again: InvalidToken" in server.log)
        assert httpx.get(f"{server.url}/tomapan/", trust_env=False).is_success

        telegram.restore_token()
        assert is_answered("Beto")
        wait_for(lambda: health().is_success)
        assert TOKEN.partition(":")[2] not in server.log
        assert "Traceback" not in server.log
