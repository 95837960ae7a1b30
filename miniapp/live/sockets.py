"""One page's socket. It carries no cookie's authority, so the page's origin does not matter."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from bot import writer
from bot.durations import Clock
from bot.writer import Writer
from miniapp import access, pace, protocol, signature, subjects
from miniapp.live import answers
from miniapp.live.hub import Hub
from miniapp.protocol import Json
from miniapp.refusals import Reason, TurnedAwayError
from tomapan.relay.capacity import Capacity

logger = logging.getLogger(__name__)

PATH = "/topos/map/socket"
HELLO_WITHIN_S = 15
# Opening a page may take a question to Telegram.
HELLO_COST = 4
REFUSED = 4000


@dataclass(frozen=True)
class Shared:
    """What a process's sockets have in common."""

    hub: Hub
    read: Writer
    write: Writer
    look_up: Writer  # for the atlas, so that no search holds up a change
    clock: Clock
    pace: pace.Pace
    capacity: Capacity


def application(capacity: Capacity) -> Any:
    read, look_up = (Writer(ThreadPoolExecutor(1, name)) for name in ("map", "atlas"))
    hub = Hub(read=read, clock=timezone.now)
    shared = Shared(hub, read, writer.shared(), look_up, timezone.now, pace.shared, capacity)
    return PageConsumer.as_asgi(shared=shared)


class PageConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = ""  # none: the hub brings the news
    person: int
    subject: subjects.Subject

    def __init__(self, *, shared: Shared) -> None:
        super().__init__()
        self._shared = shared
        self._launch: signature.Launch | None = None
        self._shown: Json = {}
        self._language = settings.LANGUAGE_CODE
        self._closed = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        address, capacity = (scope.get("client") or [""])[0], self._shared.capacity
        if capacity.obstacle_for(address):
            await receive()
            await send({"type": "websocket.close"})
            return
        impatience = asyncio.create_task(self._await_hello())
        try:
            with capacity.holding(address):
                await super().__call__(scope, receive, send)
        finally:
            impatience.cancel()
            self._leave()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first visit a thread to close old connections. This one has none.
        await getattr(self, get_handler_name(message))(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self._closed:
            return
        try:
            message = protocol.read(text_data)
            if isinstance(message, protocol.Hello):
                await self._greet(message)
            else:
                await self._answer(message)
        except TurnedAwayError as refusal:
            await self.turn_away(refusal.reason)
        except (OperationalError, InterfaceError) as error:
            logger.warning("A page has to wait: %r", error)
            await self.turn_away(Reason.BUSY)

    async def show(self, sections: Json) -> None:
        """Send the page only the sections that have changed.

        A frame's mere arrival then tells of nobody's secret move.
        """
        news = {name: new for name, new in sections.items() if self._shown.get(name, ()) != new}
        if news:
            self._shown |= news
            self._language = self._shown["board"]["language"]
            await self._tell("state", key=self.subject.key, sections=news)

    async def turn_away(self, reason: Reason) -> None:
        if not self._closed:
            await self._tell("refused", reason=reason)
            self._leave()
            await self.close(REFUSED)

    async def _greet(self, hello: protocol.Hello) -> None:
        shared, now = self._shared, self._shared.clock()
        if self._launch:
            raise TurnedAwayError(Reason.MALFORMED)
        launch = signature.verify(hello.launch, token=settings.TELEGRAM_BOT_TOKEN, now=now)
        self.person = launch.user.id
        if not shared.pace.allows(self.person, now, cost=HELLO_COST):
            raise TurnedAwayError(Reason.TOO_FAST)
        if key := hello.key or launch.start_param:
            self.subject = subjects.named(key)
        else:
            self.subject = await shared.read(subjects.current_for, self.person)
        group = await access.admit(
            self.subject, launch.user, read=shared.read, write=shared.write, now=now
        )
        if not self._closed:
            self._launch, self._language = launch, group.language
            await shared.hub.add(self)

    async def _answer(
        self, request: protocol.Ping | protocol.Move | protocol.Search | protocol.Look
    ) -> None:
        shared, now, language = self._shared, self._shared.clock(), self._language
        if not self._launch:
            raise TurnedAwayError(Reason.FORGED)
        self._launch.check_age(now)
        if not shared.pace.allows(self.person, now):
            raise TurnedAwayError(Reason.TOO_FAST)
        answer: Json = {}
        if isinstance(request, protocol.Search | protocol.Look):
            answer = await shared.look_up(answers.to_question, request, language)
        elif not isinstance(request, protocol.Ping):
            move = self.subject, self.person, request
            answer = await shared.write(answers.to_move, *move, language, now)
        await self._tell("answer", id=request.id, **answer)

    async def _await_hello(self) -> None:
        await asyncio.sleep(HELLO_WITHIN_S)
        if not self._launch:
            await self.turn_away(Reason.BUSY)

    async def _tell(self, kind: str, **fields: object) -> None:
        if not self._closed:
            now = protocol.moment(self._shared.clock())
            # daphne raises it for a socket that is closing, before it says that it has closed.
            with suppress(Disconnected):
                await self.send(protocol.frame(kind, now=now, **fields))

    def _leave(self) -> None:
        self._closed = True
        if self._launch:
            self._shared.hub.discard(self)
