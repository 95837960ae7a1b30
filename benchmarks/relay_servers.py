"""The two servers that benchmarks.relay compares, each under daphne in a process of its own."""

import json
import os
import sys
from functools import partial
from pathlib import Path
from typing import Any

import django
from channels.generic.websocket import AsyncWebsocketConsumer


class ChatConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Does what the Channels tutorial's does: a group for each room, and nothing stored."""

    async def connect(self) -> None:
        self.room = "chat_" + self.scope["path"].split("/")[2]
        await self.channel_layer.group_add(self.room, self.channel_name)
        await self.accept()

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.room, self.channel_name)

    async def receive(self, text_data: str) -> None:
        event = {"type": "chat.message", "message": json.loads(text_data)["message"]}
        await self.channel_layer.group_send(self.room, event)

    async def chat_message(self, event: dict[str, Any]) -> None:
        await self.send(text_data=json.dumps({"message": event["message"]}))


def main(kind: str, port: str, rooms: str, codes_file: str) -> None:
    os.environ |= {"DJANGO_SETTINGS_MODULE": "config.settings", "TOPOS_PART": "web"}
    from daphne.server import Server
    from django.conf import settings
    from django.core.management import call_command
    from django.utils import timezone

    django.setup()
    call_command("migrate", verbosity=0)
    from config import open_files
    from config.asgi import application
    from config.connections import BoundedServer
    from config.serving.parts import settle
    from tomapan import limits
    from tomapan.services.rooms import open_room

    limits.SOCKETS_PER_ADDRESS = sys.maxsize  # every phone here has the same one
    codes = [open_room(now=timezone.now()).code for _ in range(int(rooms))]
    if kind == "tutorial":
        settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
        server = partial(Server, ChatConsumer.as_asgi())
    else:
        server = partial(
            BoundedServer, application=application, open_files=open_files.raise_limit()
        )
    settle()
    server(
        endpoints=[f"tcp:{port}:interface=127.0.0.1"],
        verbosity=0,
        ready_callable=lambda: Path(codes_file).write_text(" ".join(codes)),
    ).run()


if __name__ == "__main__":
    main(*sys.argv[1:])
