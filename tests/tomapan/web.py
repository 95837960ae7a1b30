"""The site's web process, with a relay whose clock stands still until a test moves it.

Only stamps close windows, so no test waits for one and no busy machine misses one. The handle is
in this program alone: the product has none for a modified phone to find.
"""

import math
import os
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from datetime import UTC, datetime

import httpx

from tests import services
from tests.served import ROOT, environment, wait_for


class Web:
    def __init__(self, folder, **settings):
        self.folder = folder
        self.port = services.free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {"DATA_DIR": folder / "data", **settings}
        self.now = time.time()
        self.cleanup = ExitStack()
        self.client = self.cleanup.enter_context(httpx.Client(trust_env=False, timeout=60))
        if services.DATABASE_SERVER and "DATABASE_URL" not in settings:
            self.settings["DATABASE_URL"] = services.new_database(services.DATABASE_SERVER)
        if services.DATABASE_SERVER and "REDIS_URL" not in settings:
            self.settings["REDIS_URL"] = self.cleanup.enter_context(services.Redis()).url

    def start(self):
        with (self.folder / "web.log").open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", __name__, str(self.port), str(self.now)],
                env=environment(**self.settings),
                cwd=ROOT,
                stdout=log,
                stderr=log,
            )
        wait_for(self._is_up, 120)

    def _is_up(self):
        assert self.process.poll() is None, self.log
        with suppress(httpx.TransportError):
            return self.client.get(f"{self.url}/tomapan/").is_success

    @property
    def log(self):
        return (self.folder / "web.log").read_text()

    def skip(self, seconds):
        self.now += seconds
        self.client.get(f"{self.url}/clock?{self.now}").raise_for_status()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.cleanup.callback(self.kill)
        with self.cleanup:
            self.start()
            self.cleanup = self.cleanup.pop_all()
        return self

    def __exit__(self, *exception):
        self.cleanup.close()


def serve(port, now):
    os.environ |= {"DJANGO_SETTINGS_MODULE": "config.settings", "TOPOS_PART": "web"}
    from daphne.server import Server
    from django import setup
    from django.core.management import call_command

    setup()
    call_command("migrate", verbosity=0)
    from config import asgi
    from tomapan import routing
    from tomapan.relay.watch import Watch
    from tomapan.relay.writer import Writer

    writer = Writer(clock=lambda: datetime.fromtimestamp(now, UTC))
    watch = Watch(writer)
    routing.sockets = routing.relay(writer, watch)

    async def application(scope, receive, send):
        nonlocal now
        if scope["path"] != "/clock":
            return await asgi.application(scope, receive, send)
        now = float(scope["query_string"])
        await watch.ping(due_by_s=math.inf)
        await send({"type": "http.response.start", "status": 204})
        return await send({"type": "http.response.body"})

    Server(application, [f"tcp:{port}:interface=127.0.0.1"], verbosity=0).run()


if __name__ == "__main__":
    serve(int(sys.argv[1]), float(sys.argv[2]))
