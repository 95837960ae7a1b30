"""One phone's socket."""

import time
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from redis import RedisError

from tomapan import protocol, selectors
from tomapan.refusals import Reason, Refusal
from tomapan.relay import batches
from tomapan.relay.audiences import Audiences
from tomapan.relay.watch import Watch
from tomapan.relay.writer import Writer
from tomapan.services.logs import stamp
from tomapan.throttles import WRONG_CODES, Pace

REFUSED = 4000


class RoomConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    def __init__(self, *, writer: Writer, watch: Watch, audiences: Audiences) -> None:
        super().__init__()
        self.writer, self.watch, self.audiences = writer, watch, audiences
        self.pace = Pace(time.monotonic())
        self.seated = False
        self.closed = False

    @property
    def code(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["code"])

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first visit a thread to close old connections. Only the writer has one.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        await self.accept()
        self.watch.add(self)

    async def disconnect(self, code: int) -> None:
        self.closed = True
        self.watch.discard(self)
        if self.seated:
            with suppress(Refusal):
                await self.writer.submit(self.code, self.channel_name, batches.Drop())
            await self.audiences.leave(self.code, self.tell)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.closed:
            return
        try:
            if not self.pace.allows(time.monotonic()):
                raise Refusal(Reason.TOO_FAST)
            await self._answer(protocol.read(text_data))
        except Refusal as refusal:
            await self.refuse(refusal.reason)

    async def _answer(self, message: protocol.Incoming) -> None:
        if isinstance(message, protocol.Hello) == self.seated:  # hello comes first, and once
            raise Refusal(Reason.MALFORMED)
        if isinstance(message, protocol.Command):
            await self.writer.submit(self.code, self.channel_name, message)
            if isinstance(message, protocol.Leave):
                await self.refuse(Reason.LEFT)
        elif isinstance(message, protocol.Hello):
            await self._seat(message)
        elif isinstance(message, protocol.Sync):
            await self._send_page("page", after=message.after)

    async def _seat(self, hello: protocol.Hello) -> None:
        address = (self.scope.get("client") or [""])[0]
        spent = await self.writer.run(WRONG_CODES.is_spent, address)
        try:
            arrival = batches.Arrival(hello, may_try_codes=not spent)
            seat = await self.writer.submit(self.code, self.channel_name, arrival)
        except Refusal as refusal:
            if refusal.reason in {Reason.UNKNOWN, Reason.EXPIRED}:
                await self.writer.run(WRONG_CODES.spend, address)
            raise
        assert seat
        self.seated = True
        # Listening starts first, so that nothing falls between the page and what follows it.
        try:
            await self.audiences.join(self.code, self.tell)
        except RedisError:
            raise Refusal(Reason.RECONNECT) from None
        await self._send_page(
            "welcome", after=hello.after, seat=seat.number, last_id=seat.last_message_id
        )

    async def _send_page(self, kind: str, *, after: int, **fields: object) -> None:
        page = await self.writer.run(selectors.page_after, code=self.code, number=after)
        now = stamp(self.writer.clock())
        await self.tell(protocol.frame(kind, page.entries, last=page.last, now=now, **fields))

    async def evict(self, event: dict[str, str]) -> None:
        await self.refuse(Reason(event["reason"]))

    async def tell(self, text: str) -> None:
        if not self.closed:
            # daphne raises it for a socket that is closing, before it says that it has closed.
            with suppress(Disconnected):
                await self.send(text)

    async def refuse(self, reason: Reason) -> None:
        if not self.closed:
            await self.tell(protocol.frame("refused", reason=reason))
            self.closed = True
            await self.close(REFUSED)
