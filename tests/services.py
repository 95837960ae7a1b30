"""PostgreSQL and Redis servers of our own, on loopback.

`python -m tests.services COMMAND...` runs a command with PostgreSQL up. Tests that find it named
in TOPOS_TEST_POSTGRES use it instead of SQLite, and each site that they start gets its own Redis.
"""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import suppress
from pathlib import Path

import psycopg

DATABASE_SERVER = os.environ.get("TOPOS_TEST_POSTGRES", "")
# A developer's own values of these must not reach a test.
SETTINGS = (
    *("BEHIND_PROXY", "DATA_DIR", "DATABASE_URL", "DEBUG", "LOG_FORMAT", "PUBLIC_URL", "REDIS_URL"),
    *("SECRET_KEY", "STORAGE_BACKEND", "STORAGE_OPTIONS", "TELEGRAM_API_URL", "TELEGRAM_BOT_TOKEN"),
    "TELEGRAM_MESSAGES_PER_SECOND",
    *("TIME_SCALE", "TIME_ZONE", "MAP_TILES_URL", "MAP_TILES_CREDIT", "METRICS_TOKEN"),
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def new_database(server_url):
    name = f"topos_{uuid.uuid4().hex[:12]}"
    with psycopg.connect(f"{server_url}/postgres", autocommit=True) as admin:
        admin.execute(f"create database {name}")
    return f"{server_url}/{name}"


class Service:
    stop_signal = signal.SIGTERM
    user = None

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="topos-service-"))

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                self.command(), stdout=log, stderr=log, user=self.user, cwd=self.folder
            )
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and self.process.poll() is None:
            with suppress(OSError, psycopg.OperationalError):
                return self.probe()
            time.sleep(0.05)
        raise AssertionError((self.folder / "log").read_text())

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(60)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Service):
    stop_signal = signal.SIGQUIT  # no clean shutdown: the next start recovers, as after a crash

    def __init__(self):
        super().__init__()
        self.url = f"postgres://topos@127.0.0.1:{self.port}"
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        self.programs = Path(shutil.which("initdb") or debian[-1]).parent
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            self.user = "nobody"
            os.chown(self.folder, pwd.getpwnam(self.user).pw_uid, -1)
        options = [
            "--auth=trust",
            "--username=topos",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run(
            [self.programs / "initdb", *options, self.folder / "data"],
            user=self.user,
            cwd=self.folder,
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def command(self):
        return [
            *[self.programs / "postgres", "-D", self.folder / "data", "-k", self.folder],
            *["-h", "127.0.0.1", "-p", str(self.port), "-c", "max_connections=300"],
            *["-c", "fsync=off"],  # only processes are killed here, never the machine
        ]

    def probe(self):
        psycopg.connect(f"{self.url}/postgres").close()


class Redis(Service):
    stop_signal = signal.SIGKILL

    def __init__(self):
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}"

    def command(self):
        return ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def probe(self):
        socket.create_connection(("127.0.0.1", self.port)).close()


if __name__ == "__main__":
    with Postgres() as postgres:
        status = subprocess.call(
            sys.argv[1:], env=os.environ | {"TOPOS_TEST_POSTGRES": postgres.url}
        )
    sys.exit(status)
