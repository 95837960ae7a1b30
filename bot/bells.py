"""Waking another process when a transaction has left it work.

A ring may be lost, so whoever listens also looks at the database every so often. PostgreSQL carries
rings itself. SQLite's processes share a machine, and ring through named pipes in `DATA_DIR`.
"""

import os
import select
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, Error, connection, connections

PIPE_BYTES = 2**16
STOP_CHECK_S = 1


class Bell:
    def __init__(self, name: str) -> None:
        self._name = f"topos_{name}"
        self._listening_on: Any = None

    def ring_on_commit(self) -> None:
        """Ring once when the transaction commits, however often it asks; outside one, now."""
        database = connections[DEFAULT_DB_ALIAS]
        if not any(waiting[1] == self._ring for waiting in database.run_on_commit):
            database.on_commit(self._ring)

    def wait(self, seconds: float) -> bool:
        """Wait that long for a ring. True if one came, now or since the last wait."""
        if connection.vendor == "postgresql":
            return self._wait_for_notice(seconds)
        if self._pipe is None:
            time.sleep(seconds)
            return False
        select.select([self._pipe], [], [], seconds)
        try:
            return bool(os.read(self._pipe, PIPE_BYTES))
        except BlockingIOError:  # no ring came, or another listener took it
            return False

    @contextmanager
    def calling(self, function: Callable[[], object]) -> Iterator[None]:
        """Call `function` at each ring, on a thread of its own, until the block ends."""
        stopped = threading.Event()

        def listen() -> None:
            while not stopped.is_set():
                try:
                    if self.wait(STOP_CHECK_S) and not stopped.is_set():
                        function()
                except Error:
                    connection.close()
                    stopped.wait(STOP_CHECK_S)
            connection.close()

        threading.Thread(target=listen, name="bell", daemon=True).start()
        try:
            yield
        finally:
            stopped.set()

    def _ring(self) -> None:
        # The commit has happened, so nothing here may fail: nobody need be listening.
        with suppress(OSError, Error):
            if connection.vendor == "postgresql":
                with connection.cursor() as cursor:
                    cursor.execute(f"NOTIFY {self._name}")
            else:
                pipe = os.open(self._path, os.O_WRONLY | os.O_NONBLOCK)
                with os.fdopen(pipe, "wb", buffering=0) as file:
                    file.write(b"!")

    def _wait_for_notice(self, seconds: float) -> bool:
        connection.ensure_connection()
        if self._listening_on is not connection.connection:
            with connection.cursor() as cursor:
                cursor.execute(f"LISTEN {self._name}")
            self._listening_on = connection.connection
            return True  # whatever was rung before is lost
        with connection.wrap_database_errors:
            return bool(list(connection.connection.notifies(timeout=seconds, stop_after=1)))

    @property
    def _path(self) -> Path:
        return Path(settings.DATA_DIR, f".{self._name}.pipe")

    @cached_property
    def _pipe(self) -> int | None:
        """None on a file system with no pipes. Open for writing too, it never reads as ended."""
        try:
            if self._path.is_file():  # as a copy of the folder may leave it
                self._path.unlink()
            with suppress(FileExistsError):
                os.mkfifo(self._path, 0o600)
            return os.open(self._path, os.O_RDWR | os.O_NONBLOCK)
        except OSError:
            return None


OUTBOX = Bell("outbox")
TIMERS = Bell("timers")
SLOW_JOBS = Bell("slow_jobs")
