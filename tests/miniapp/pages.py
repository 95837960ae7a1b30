"""The map's real socket and photo view, on the stage's clock and without a browser."""

import itertools
import json
from urllib.parse import parse_qs, urlsplit

from channels.testing import WebsocketCommunicator
from django.test import RequestFactory

from config.serving.parts import SOCKET_MESSAGE_BYTES
from miniapp import pace, views
from miniapp.live import sockets
from miniapp.live.hub import Hub
from playground.botapi import web_apps
from tests.stage import bare
from tomapan.relay.capacity import Capacity

ROOT = "https://topos.test"


def map_buttons(chat):
    return [b for message in chat.bot_messages for b in message.buttons if "🗺" in b.text]


def map_button(chat):
    """The latest one."""
    return map_buttons(chat)[-1]


def words(lines):
    return "\n".join("".join(text for text, _bold in runs) for runs in lines)


class Maps:
    """One web process's pages."""

    def __init__(self, stage):
        self.stage, self.pages = stage, []
        self.hub = Hub(read=stage.write, clock=stage.clock, runs_itself=False)
        threads = [stage.write] * 3
        shared = sockets.Shared(self.hub, *threads, stage.clock, pace.shared, Capacity())
        self.application = sockets.PageConsumer.as_asgi(shared=shared)

    def open(self, user, button=None):
        """As Telegram does, by default with the button in their private chat."""
        address = self.stage.telegram.open_web_app(bare(user), button or map_button(user.private))
        parts = urlsplit(address)
        key = parse_qs(parts.query).get("key", [""])[0]
        return self.connect(parse_qs(parts.fragment)["tgWebAppData"][0], key)

    def signed(self, user, *, token=None):
        at = self.stage.clock.now.timestamp()
        return web_apps.launch_data(token or self.stage.telegram.token, bare(user).record, at=at)

    def connect(self, launch, key):
        page = Page(self, launch, key)
        self.pages.append(page)
        self.look()
        return page

    def look(self):
        self.stage.thread.run(self.hub.look())
        for page in self.pages:
            page.drain()

    def close(self):
        while self.pages:
            self.stage.thread.run(self.pages.pop().socket.disconnect())


class Page:
    def __init__(self, maps, launch, key):
        self.maps, self.launch, self.key = maps, launch, key
        self.frames, self.sections, self.refusal = [], {}, None
        self.ids = itertools.count(1)
        self._hear(maps.stage.thread.run(self._connect()))

    async def _connect(self):
        self.socket = WebsocketCommunicator(self.maps.application, sockets.PATH)
        await self.socket.connect()
        await self.socket.send_json_to({"type": "hello", "launch": self.launch, "key": self.key})
        await self.socket.send_json_to({"type": "ping", "id": 0})  # a hello gets no answer
        return await self.socket.receive_output(10)

    def ask(self, kind, **fields):
        return self.send(json.dumps({"type": kind, "id": next(self.ids), **fields}))

    def send(self, text):
        async def exchange():
            await self.socket.send_to(text)
            return await self.socket.receive_output(10)

        self.drain()
        answer = self._hear(self.maps.stage.thread.run(exchange()))
        self.maps.stage.settle()
        return answer

    def guess(self, at, **fields):
        fields = fields or {"round": self.round["id"]}
        return self.ask("guess", lat=at[0], lon=at[1], **fields).get("error")

    def choose(self, card, label):
        (choice,) = [each for each in self.papers[card]["choices"] if each["label"] == label]
        return self.ask("choose", data=choice["data"]).get("error")

    def photo(self, round_id):
        request = RequestFactory().get("/", headers={"Authorization": f"tma {self.launch}"})
        return views.photo(request, self.key, round_id, clock=self.maps.stage.clock)

    def drain(self):
        while not self.socket.output_queue.empty():
            self._hear(self.socket.output_queue.get_nowait())

    def _hear(self, event):
        if event["type"] != "websocket.send":
            return {}
        assert len(event["text"].encode()) <= SOCKET_MESSAGE_BYTES, "`serve` would not send it"
        frame = json.loads(event["text"])
        self.frames.append(frame)
        self.sections |= frame.get("sections", {})
        self.refusal = frame.get("reason", self.refusal)
        return frame

    @property
    def board(self):
        self.maps.look()
        return self.sections["board"]

    @property
    def papers(self):
        self.maps.look()
        return self.sections["papers"]

    @property
    def round(self):
        return self.board["round"]
