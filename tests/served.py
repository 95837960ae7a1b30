"""The real `manage.py serve`, in its own process group, beside a Bot API server."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx

from playground import botapi

ROOT = Path(__file__).resolve().parent.parent
TOKEN = "7001:served-token-k3Vx9"
SETTINGS = (
    "DATA_DIR DATABASE_URL DEBUG DJANGO_SETTINGS_MODULE PUBLIC_URL REDIS_URL SECRET_KEY "
    "TELEGRAM_API_URL TELEGRAM_BOT_TOKEN TIME_SCALE TIME_ZONE"
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment(**settings):
    clean = {name: value for name, value in os.environ.items() if name not in SETTINGS.split()}
    return clean | {name: str(value) for name, value in settings.items()}


class Server:
    def __init__(self, folder, *, port=None, **settings):
        self.folder = Path(folder)
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {"DATA_DIR": self.folder / "data", **settings}
        self.process = None

    def start(self):
        with (self.folder / "serve.log").open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, ROOT / "manage.py", "serve", "--port", str(self.port)],
                env=environment(**self.settings),
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        deadline = time.monotonic() + 90
        with httpx.Client(trust_env=False) as client:
            while time.monotonic() < deadline and self.process.poll() is None:
                with suppress(httpx.TransportError):
                    if client.get(f"{self.url}/healthz").status_code == 200:
                        return
                time.sleep(0.1)
        raise AssertionError(f"serve did not come up:\n{self.log}")

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def members(self):
        """The living processes of its group, as (id, command line)."""
        listing = subprocess.check_output(["ps", "-A", "-ww", "-o", "pgid=,pid=,stat=,args="])
        rows = (line.split(None, 3) for line in listing.decode().splitlines())
        return [
            (int(pid), command)
            for group, pid, state, command in rows
            if int(group) == self.process.pid and not state.startswith("Z")
        ]

    @property
    def log(self):
        return (self.folder / "serve.log").read_text()

    def query(self, sql):
        with closing(sqlite3.connect(self.settings["DATA_DIR"] / "topos.sqlite3")) as database:
            return database.execute(sql).fetchall()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *exception):
        self.kill()


@contextmanager
def served(folder, *, webhook=True, **settings):
    """Yields (telegram, server)."""
    telegram = botapi.Telegram(TOKEN)
    port = free_port()
    if webhook:
        settings["PUBLIC_URL"] = f"http://127.0.0.1:{port}"
    with (
        botapi.running(telegram) as url,
        Server(folder, port=port, TELEGRAM_BOT_TOKEN=TOKEN, TELEGRAM_API_URL=url, **settings) as up,
    ):
        try:
            yield telegram, up
        finally:
            telegram.reset()
