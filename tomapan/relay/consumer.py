"""One phone's socket."""

import asyncio
import logging
import time
from contextlib import nullcontext, suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from redis import RedisError

from tomapan import protocol, selectors
from tomapan.refusals import Reason, Refusal
from tomapan.relay import batches
from tomapan.relay.audiences import Audiences
from tomapan.relay.capacity import Capacity
from tomapan.relay.watch import Watch
from tomapan.relay.writer import Writer
from tomapan.services.logs import stamp
from tomapan.throttles import WRONG_CODES, Pace

logger = logging.getLogger(__name__)

REFUSED = 4000


class RoomConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    def __init__(
        self,
        *,
        writer: Writer,
        watch: Watch,
        audiences: Audiences,
        capacity: Capacity | None = None,
    ) -> None:
        super().__init__()
        self.writer, self.watch, self.audiences = writer, watch, audiences
        self.capacity = capacity or Capacity()
        self.pace = Pace(time.monotonic())
        self.seated = False
        self.closed = False
        self.ended = False
        self._obstacle: Reason | None = None
        self._may_hold_seat = False
        self._paged_to = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.address: str = (scope.get("client") or [""])[0]
        self._obstacle = self.capacity.obstacle_for(self.address)
        try:
            with nullcontext() if self._obstacle else self.capacity.holding(self.address):
                await self._serve(scope, receive, send)
        except Exception:
            await self.release()  # Channels calls no `disconnect` for a consumer that fails
            raise
        finally:
            self.closed = self.ended = True

    async def _serve(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop would start a task for each message, to wait on the layer as well."""
        self.scope, self.base_send, self.channel_layer = scope, send, get_channel_layer()
        self.channel_name = await self.channel_layer.new_channel()
        eviction = asyncio.create_task(self._await_eviction())
        try:
            await asyncio.sleep(0)  # the Redis layer forgets a channel only if it was being awaited
            with suppress(StopConsumer):
                while True:
                    await self.dispatch(await receive())
        finally:
            eviction.cancel()

    async def _await_eviction(self) -> None:
        """Nothing else is sent to a socket's own channel."""
        while True:
            await self.dispatch(await self.channel_layer.receive(self.channel_name))

    @property
    def code(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["code"])

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first visit a thread to close old connections. Only the writer has one.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        await self.accept()
        if self._obstacle:
            # Any page knows to try again; one that knows the obstacle also says what it is.
            await self.refuse(Reason.RECONNECT, obstacle=self._obstacle)
        else:
            self.watch.add(self)

    async def disconnect(self, code: int) -> None:
        await self.release()

    async def release(self) -> None:
        """Logs the seat as offline. Until that is written, the watch keeps calling."""
        self.closed = True
        await self.audiences.leave(self.code, self.tell)
        with suppress(Refusal):
            if self._may_hold_seat:
                await self.writer.submit(self.code, self.channel_name, batches.Drop())
            self.watch.discard(self)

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
        spent = await self.writer.run(WRONG_CODES.is_spent, self.address)
        self._may_hold_seat = True
        try:
            arrival = batches.Arrival(hello, may_try_codes=not spent)
            seat = await self.writer.submit(self.code, self.channel_name, arrival)
        except Refusal as refusal:
            self._may_hold_seat = False
            if refusal.reason in {Reason.UNKNOWN, Reason.EXPIRED}:
                await self.writer.run(WRONG_CODES.spend, self.address)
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
        if page.entries and self._paged_to <= after and page.entries[-1].number < page.last:
            self.pace.refund()  # reading a long log through, once, is no flood
            self._paged_to = page.entries[-1].number
        now = stamp(self.writer.clock())
        await self.tell(protocol.frame(kind, page.entries, last=page.last, now=now, **fields))

    async def evict(self, event: dict[str, str]) -> None:
        await self.refuse(Reason(event["reason"]))

    async def tell(self, text: str) -> None:
        """Send a frame to this phone.

        Never raises, since one task tells a whole room and another pings every socket.
        """
        if self.closed:
            return
        try:
            await self.send(text)
        except Disconnected:
            pass  # daphne raises it for a socket that is closing, before it says that it has closed
        except Exception:
            logger.exception("The relay failed to send a frame")
            await self._hang_up()

    async def refuse(self, reason: Reason, **details: object) -> None:
        await self.tell(protocol.frame("refused", (), reason=reason, **details))
        await self._hang_up()

    async def _hang_up(self) -> None:
        if not self.closed:
            self.closed = True
            await self.close(REFUSED)
