"""The undocumented parts of Channels and daphne that the code leans on."""

import asyncio
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress

import pytest
from asgiref.testing import ApplicationCommunicator
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import InMemoryChannelLayer

from tomapan import layers

SERVER = """
from config.connections import BoundedServer

async def application(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    while (await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": "here"})

server = BoundedServer(
    open_files=4,
    application=application,
    endpoints=["tcp:port=0:interface=127.0.0.1"],
    ready_callable=lambda: print(server.listening_addresses[0][1], flush=True),
)
server.run()
"""
HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
TEXT_FRAME = b"\x81\x81\0\0\0\0?"


@pytest.mark.parametrize(("every_s", "scans"), [(0, 6), (3600, 1)])
def test_every_scan_of_the_layer_goes_through_the_throttle(monkeypatch, every_s, scans):
    made = []
    assert callable(InMemoryChannelLayer._clean_expired)
    monkeypatch.setattr(InMemoryChannelLayer, "_clean_expired", lambda layer: made.append(layer))
    monkeypatch.setattr(layers, "SCAN_EVERY_S", every_s)

    async def relay(layer):
        await layer.group_add("room", "phone")
        for number in range(3):
            await layer.group_send("room", {"number": number})
            assert await layer.receive("phone") == {"number": number}

    asyncio.run(relay(layers.InMemoryLayer()))
    assert len(made) == scans


def test_a_consumer_hands_every_message_to_dispatch_which_may_call_its_handler_by_name():
    called = []

    class Consumer(AsyncWebsocketConsumer):
        channel_layer_alias = "none"

        async def dispatch(self, message):
            called.append(get_handler_name(message))
            await getattr(self, called[-1])(message)

    async def visit():
        page = ApplicationCommunicator(Consumer.as_asgi(), {"type": "websocket"})
        await page.send_input({"type": "websocket.connect"})
        await page.send_input({"type": "websocket.disconnect", "code": 1000})
        await page.wait(30)

    asyncio.run(visit())
    assert called == ["websocket_connect", "websocket_disconnect"]


def test_daphnes_listener_can_be_wrapped_and_its_sockets_told_from_idle_connections(settings):
    command = [sys.executable, "-c", SERVER]
    with ExitStack() as stack:
        server = subprocess.Popen(command, cwd=settings.BASE_DIR, stdout=subprocess.PIPE)
        stack.enter_context(server)
        stack.callback(server.kill)
        address = "127.0.0.1", int(server.stdout.readline())

        def connect():
            return stack.enter_context(socket.create_connection(address, timeout=60))

        page = connect()
        page.sendall(HANDSHAKE)
        assert b" 101 " in page.recv(4096)
        idlest, *_others = connect(), connect(), connect()
        with suppress(ConnectionResetError):
            assert idlest.recv(1) == b""
        page.sendall(TEXT_FRAME)
        assert page.recv(4096).endswith(b"here")
