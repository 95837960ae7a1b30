"""daphne's WebSocket, with a short way out for text and a shorter way in.

A room's frame goes to every phone in it. autobahn would build it anew for each and format a debug
line that nobody logs. Twisted would then register the socket with the selector, write at the next
turn of the loop, and unregister it. Together that costs several times the write itself.

It leans on internals of all three: tests/config/test_sockets.py holds them to what is assumed here.
"""

from functools import lru_cache
from typing import Any

from autobahn.websocket.protocol import PreparedMessage
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet import tcp


class PromptSocket(WebSocketProtocol):  # type: ignore[misc]
    """A WebSocket that writes text at once. It expects `BoundedServer`'s one wrapper around it."""

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        self._dataReceived(data)

    def serverSend(self, content: Any, binary: bool = False) -> None:  # noqa: N802
        connection = self.transport.transport
        if not binary and self.state == self.STATE_OPEN and _is_clear(connection):
            frame = _framed(content)
            if len(frame) <= self.maxMessagePayloadSize:
                _write_now(connection, frame)
                return
        super().serverSend(content, binary)


@lru_cache(maxsize=1)  # a room's sockets are told one after another
def _framed(text: str) -> bytes:
    message = PreparedMessage(text.encode(), isBinary=False, applyMask=False, doNotCompress=True)
    return message.payloadHybi


def _is_clear(connection: Any) -> bool:
    """Whether it is plain TCP, with nothing waiting that a frame would overtake."""
    return (
        isinstance(connection, tcp.Server)
        and bool(connection.connected)
        and not (connection.TLS or connection.dataBuffer or connection._tempDataLen)
    )


def _write_now(connection: tcp.Server, frame: bytes) -> None:
    """What the system does not take is left to Twisted, which also deals with a lost connection."""
    sent = connection.writeSomeData(frame)
    if rest := frame[sent:] if isinstance(sent, int) else frame:
        connection.write(rest)  # type: ignore[no-untyped-call]
