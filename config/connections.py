"""Keeps daphne's connections below the limit on open files.

At the limit it would accept nothing, and say nothing. Tomapan's relay refuses sockets long before,
so what is left to bound is connections that send no request, or no further one.
"""

import logging
from collections import OrderedDict
from typing import Any

from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from twisted.protocols.policies import ProtocolWrapper, WrappingFactory

from config.sockets import PromptSocket
from tomapan.throttles import Seldom

logger = logging.getLogger(__name__)

# The rest are for the database, photos and the bot's own calls.
SHARE_OF_FILES = 3 / 4


class BoundedServer(Server):  # type: ignore[misc]
    def __init__(self, *, open_files: int, **options: Any) -> None:
        super().__init__(**options)
        self._most = int(open_files * SHARE_OF_FILES)

    def listen_success(self, port: Any) -> None:
        self.ws_factory.protocol = PromptSocket
        port.factory = Connections(port.factory, most=self._most)
        super().listen_success(port)


class Connection(ProtocolWrapper):
    factory: "Connections"

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        super().dataReceived(data)  # type: ignore[no-untyped-call]
        self.factory.heard(self)


class Connections(WrappingFactory):
    """Makes space for a new connection by closing the HTTP one that has been silent longest."""

    protocol = Connection

    def __init__(self, wrapped: Any, *, most: int) -> None:
        super().__init__(wrapped)  # type: ignore[no-untyped-call]
        self._most = most
        self._http: OrderedDict[Connection, None] = OrderedDict()
        self._sockets: set[Connection] = set()
        self._warning = Seldom()

    def registerProtocol(self, p: Connection) -> None:  # noqa: N802
        self._http[p] = None
        if len(self._http) + len(self._sockets) > self._most:
            if self._warning.is_due():
                logger.warning(
                    "%s connections are open, so idle ones are being closed. "
                    "Raise the limit on open files.",
                    self._most,
                )
            idlest, _ = self._http.popitem(last=False)
            idlest.abortConnection()

    def unregisterProtocol(self, p: Connection) -> None:  # noqa: N802
        self._http.pop(p, None)
        self._sockets.discard(p)

    def heard(self, connection: Connection) -> None:
        if connection not in self._http:
            return
        if isinstance(connection.wrappedProtocol, WebSocketProtocol):
            del self._http[connection]
            self._sockets.add(connection)
        else:
            self._http.move_to_end(connection)
