"""What config/sockets.py assumes of daphne, autobahn and Twisted, tried over real TCP."""

import select
import socket
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.config.socket_server import FLOOD, LARGEST, numbered
from tests.services import free_port

PATIENCE_S = 30


def next_line(server):
    assert select.select([server.stdout], [], [], PATIENCE_S)[0]
    return server.stdout.readline().strip()


@pytest.fixture(scope="module")
def server():
    port = free_port()
    command = [sys.executable, "-m", "tests.config.socket_server", str(port)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as server:
        try:
            assert next_line(server) == "listening"
            server.address = f"ws://127.0.0.1:{port}/"
            yield server
        finally:
            server.kill()


@pytest.fixture
def phone(server):
    with connect(server.address, proxy=None, open_timeout=PATIENCE_S) as phone:
        yield phone


def test_text_of_every_length_of_header_and_bytes_arrive_whole(phone):
    for message in ["ă", "ă", "a" * 125, "a" * 126, "a" * 65_536, "a" * LARGEST, b"\xff"]:
        phone.send(message)
        assert phone.recv(PATIENCE_S) == message


def test_a_frame_goes_out_without_waiting_for_the_loop(server, phone):
    phone.send("ready")
    phone.recv(PATIENCE_S)  # so the handshake is no longer waiting to go
    phone.send("stall")
    try:
        assert phone.recv(PATIENCE_S) == "before the stall"
    finally:
        server.stdin.write("\n")


def test_a_phone_that_reads_slowly_gets_every_frame_in_order(server, phone):
    phone.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**17)
    phone.send("flood")
    assert next_line(server) == "flooded"
    for number in range(FLOOD):
        assert phone.recv(PATIENCE_S) == numbered(number)


def test_the_limit_on_a_message_holds(server, phone):
    phone.send("overflow")
    assert next_line(server) == "PayloadExceededError"


def test_the_last_frame_comes_before_the_close_and_none_after(server, phone):
    phone.send("close")
    assert phone.recv(PATIENCE_S) == "goodbye"
    with pytest.raises(ConnectionClosed, match="4000"):
        phone.recv(PATIENCE_S)
    assert next_line(server) == "Disconnected"
