"""Sockets that talk as phones do, and note how long each message took to reach them."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

SEATS = 6
PATIENCE_S = 180
SEAL = secrets.token_hex(32)
_BUFFER = memoryview(bytearray(2**16))


class ChatPhone(asyncio.BufferedProtocol):
    """As light as it can be, since the phones share the cores with what they measure."""

    def __init__(self, address: str) -> None:
        self._socket = ClientProtocol(parse_uri(address))
        self.token = secrets.token_hex(16)
        self.ready = asyncio.Event()
        self.echoed = asyncio.Event()
        self.sent = 0
        self.untimed = 0  # of those, said while the room was filling
        self.delays: list[float] = []

    def connection_made(self, transport: Any) -> None:
        self._transport = transport
        self._socket.send_request(self._socket.connect())
        self._flush()

    def get_buffer(self, sizehint: int) -> memoryview:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        self._socket.receive_data(bytes(_BUFFER[:nbytes]))
        for event in self._socket.events_received():
            if not isinstance(event, Frame):
                self.opened()
            elif event.opcode is Opcode.TEXT:
                self._hear(msgspec.json.decode(event.data))
        self._flush()

    def _flush(self) -> None:
        for data in self._socket.data_to_send():
            self._transport.write(data)

    def _hear(self, frame: dict[str, Any]) -> None:
        for body in self.bodies(frame):
            self.delays.append(time.monotonic() - body["sent"])
            if body["by"] == self.token:
                self.echoed.set()

    def opened(self) -> None:
        self.ready.set()

    def bodies(self, frame: dict[str, Any]) -> list[dict[str, Any]]:
        return [frame["message"]]

    def envelope(self, body: dict[str, object]) -> dict[str, object]:
        return {"message": body}

    def put(self, message: dict[str, object]) -> None:
        self._socket.send_text(msgspec.json.encode(message))
        self._flush()

    def say(self) -> None:
        self.sent += 1
        self.echoed.clear()
        self.put(self.envelope({"by": self.token, "sent": time.monotonic(), "seal": SEAL}))


class RelayPhone(ChatPhone):
    """It never asks for what it missed, so a dropped message shows."""

    def opened(self) -> None:
        self.put({"type": "hello", "token": self.token, "name": "Ana"})

    def bodies(self, frame: dict[str, Any]) -> list[dict[str, Any]]:
        if frame["type"] == "welcome":
            self.ready.set()
        elif frame["type"] == "ping":
            self.put({"type": "pong"})
        return [entry["body"] for entry in frame["entries"] if entry["kind"] == "said"]

    def envelope(self, body: dict[str, object]) -> dict[str, object]:
        return {"type": "say", "id": self.sent + 1, "body": body}  # 1 is for "resize"


async def fill_room(kind: type[ChatPhone], port: int, code: str, seats: int) -> list[ChatPhone]:
    factory = partial(kind, f"ws://127.0.0.1:{port}/tomapan/{code}/socket/")
    loop = asyncio.get_running_loop()

    async def seat(count: int) -> list[ChatPhone]:
        phones: list[ChatPhone] = [
            (await loop.create_connection(factory, "127.0.0.1", port))[1] for _ in range(count)
        ]
        for phone in phones:
            await asyncio.wait_for(phone.ready.wait(), PATIENCE_S)
        return phones

    if seats <= SEATS:
        return await seat(seats)
    (host,) = await seat(1)
    host.put({"type": "resize", "id": 1, "places": seats})
    host.say()  # its echo shows that the room has grown
    await asyncio.wait_for(host.echoed.wait(), PATIENCE_S)
    room = [host, *await seat(seats - 1)]
    host.untimed += 1
    for phone in room:
        phone.delays.clear()
    return room


async def undelivered(rooms: Sequence[Sequence[ChatPhone]], *, within_s: float) -> int:
    phones = [phone for room in rooms for phone in room]
    due = sum(len(room) * (phone.sent - phone.untimed) for room in rooms for phone in room)
    deadline = time.monotonic() + within_s
    while True:
        missing = due - sum(len(phone.delays) for phone in phones)
        if not missing or time.monotonic() > deadline:
            return missing
        await asyncio.sleep(0.01)
