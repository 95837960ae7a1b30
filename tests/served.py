"""The real `manage.py serve`, in its own process group, beside a Bot API server."""

import hashlib
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import psycopg

from playground import botapi
from tests import services
from tests.services import free_port

ROOT = Path(__file__).resolve().parent.parent
TOKEN = "7001:served-token-k3Vx9"
MANAGE = (sys.executable, ROOT / "manage.py")


def environment(**settings):
    # Without its bytecode, each of the five processes would compile the project at every start.
    ours = {*services.SETTINGS, "DJANGO_SETTINGS_MODULE", "PYTHONDONTWRITEBYTECODE"}
    clean = {name: value for name, value in os.environ.items() if name not in ours}
    settings = {"MAP_TILES_URL": ""} | settings  # the default is another site
    return clean | {name: str(value) for name, value in settings.items()}


def wait_for(predicate, timeout=60):
    """The predicate's first truthy value."""
    deadline = time.monotonic() + timeout
    while not (value := predicate()):
        assert time.monotonic() < deadline, f"still false after {timeout} s"
        time.sleep(0.05)
    return value


def migrated_database():
    """An empty SQLite file with today's tables, kept between runs: migrating takes seconds."""
    migrations = b"".join(path.read_bytes() for path in sorted(ROOT.glob("*/migrations/0*.py")))
    kept = ROOT / ".pytest_cache" / f"{hashlib.sha256(migrations).hexdigest()[:16]}.sqlite3"
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
            command = [*MANAGE, "migrate", "--verbosity=0"]
            subprocess.run(command, env=environment(DATA_DIR=folder), check=True)
            Path(folder, "topos.sqlite3").rename(kept)
    return kept


class Server:
    def __init__(self, folder, *, port=None, program=MANAGE, from_nothing=False, **settings):
        """Unless it starts `from_nothing`, a new SQLite site finds its tables made."""
        self.program, self.from_nothing = program, from_nothing
        self.folder = Path(folder)
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {"DATA_DIR": self.folder / "data", **settings}
        self.process = None
        self.cleanup = ExitStack()
        if services.DATABASE_SERVER and "DATABASE_URL" not in settings:
            self.settings["DATABASE_URL"] = services.new_database(services.DATABASE_SERVER)
            self.settings["REDIS_URL"] = self.cleanup.enter_context(services.Redis()).url

    def start(self):
        self.launch()
        self.wait_until_up()

    def launch(self):
        self.folder.mkdir(exist_ok=True)
        database = Path(self.settings["DATA_DIR"], "topos.sqlite3")
        if not (self.from_nothing or database.exists() or "DATABASE_URL" in self.settings):
            database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            shutil.copy(migrated_database(), database)
        with (self.folder / "serve.log").open("a") as log:
            self.process = subprocess.Popen(
                [*self.program, "serve", "--port", str(self.port)],
                env=environment(**self.settings),
                cwd=self.folder,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )

    def wait_until_up(self):
        deadline = time.monotonic() + 120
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

    def main_process(self, part):
        """The one that `serve` started for a part, whose forks have the same command line."""
        children = psutil.Process(self.process.pid).children()
        named = {pid for pid, command in self.members() if f"--only {part} " in command}
        return next((child.pid for child in children if child.pid in named), None)

    @property
    def log(self):
        return (self.folder / "serve.log").read_text()

    def manage(self, *arguments, **settings):
        """Run another command with this server's settings."""
        return subprocess.run(
            [*self.program, *arguments],
            env=environment(**self.settings | settings),
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def query(self, sql):
        if url := self.settings.get("DATABASE_URL"):
            with psycopg.connect(url) as database:
                return database.execute(sql).fetchall()
        with closing(sqlite3.connect(self.settings["DATA_DIR"] / "topos.sqlite3")) as database:
            return database.execute(sql).fetchall()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        self.kill()
        self.cleanup.close()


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
