import asyncio
import socket
import threading
import traceback

import pytest
from telegram.error import NetworkError, TimedOut

from bot import api


@pytest.fixture
def listener():
    """Takes connections, and answers nothing."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        yield server


def get_me(wait=0.05):
    return asyncio.run(api.raw(api.new_bot(), "getMe", wait=wait))


def test_a_server_that_does_not_answer_times_out(settings, listener):
    settings.TELEGRAM_API_URL = f"http://127.0.0.1:{listener.getsockname()[1]}"
    with pytest.raises(TimedOut):
        get_me()


def test_a_refused_connection_is_a_network_error_that_shows_no_token(settings, listener):
    settings.TELEGRAM_API_URL = f"http://127.0.0.1:{listener.getsockname()[1]}"
    listener.close()
    with pytest.raises(NetworkError, match="Cannot connect") as raised:
        get_me()
    assert settings.TELEGRAM_BOT_TOKEN not in str(raised.value)


def test_calls_go_through_the_proxy_that_the_environment_names(settings, listener, monkeypatch):
    settings.TELEGRAM_API_URL = "http://bot-api.invalid"
    monkeypatch.setenv("http_proxy", f"127.0.0.1:{listener.getsockname()[1]}")
    monkeypatch.setenv("no_proxy", "")
    with pytest.raises(TimedOut):
        get_me()
    with listener.accept()[0] as call:
        assert call.recv(100).startswith(b"POST http://bot-api.invalid/bot")


def test_a_proxys_refusal_shows_neither_its_password_nor_the_token(settings, listener, monkeypatch):
    def refuse():
        with listener.accept()[0] as call:
            call.recv(4000)
            call.sendall(b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n")

    settings.TELEGRAM_API_URL = "https://bot-api.invalid"
    monkeypatch.setenv("https_proxy", f"http://ana:hunter2@127.0.0.1:{listener.getsockname()[1]}")
    monkeypatch.setenv("no_proxy", "")
    threading.Thread(target=refuse, daemon=True).start()
    with pytest.raises(NetworkError, match="502") as raised:
        get_me(wait=30)
    shown = "".join(traceback.format_exception(raised.value))
    assert "hunter2" not in shown
    assert settings.TELEGRAM_BOT_TOKEN not in shown
