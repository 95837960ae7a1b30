"""The web server's entry point."""

import os
from typing import Any

import django
from django.conf import settings
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.handlers.exception import convert_exception_to_response

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from bot import questions, views  # noqa: E402
from config import urls  # noqa: E402, F401 (so that no request waits for the imports)
from config.metrics.sockets import MAP, TOMAPAN, Census  # noqa: E402
from miniapp.live import sockets as map_sockets  # noqa: E402
from tomapan import routing  # noqa: E402


class BareHandler(ASGIHandler):
    """Django without middleware or request signals, each of which costs a hop between threads.

    Only for an async view that leaves the database to the writer thread.
    """

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            request, refusal = self.create_request(scope, body)
            response = await self.get_response_async(request) if request else refusal
        assert response
        await self.send_response(response, send)

    def load_middleware(self, is_async: bool = False) -> None:
        self._view_middleware: list[Any] = []
        self._template_response_middleware: list[Any] = []
        self._exception_middleware: list[Any] = []
        self._middleware_chain = convert_exception_to_response(self._get_response_async)  # type: ignore[attr-defined]


site = ASGIHandler()
webhook = BareHandler()
census = Census()
census.start_reporting()
map_socket = census.counting(MAP, map_sockets.application(routing.capacity))
room_socket = census.counting(TOMAPAN, routing.sockets)
playground = None
if settings.PLAYGROUND:
    from playground import mount

    playground = mount.bot_api()
if settings.TELEGRAM_BOT_TOKEN:
    questions.warm()


async def application(scope: Any, receive: Any, send: Any) -> None:
    path = scope.get("path", "")
    if scope["type"] == "websocket" and path == map_sockets.PATH:
        await map_socket(scope, receive, send)
    elif scope["type"] == "websocket":
        await room_socket(scope, receive, send)
    elif path == views.WEBHOOK_PATH:
        await webhook(scope, receive, send)
    elif playground and path.startswith(f"{settings.PLAYGROUND_API_PATH}/"):
        await playground(scope | {"root_path": settings.PLAYGROUND_API_PATH}, receive, send)
    else:
        await site(scope, receive, send)
