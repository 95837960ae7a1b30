"""Runs each part as a child process, restarts one that dies, and stops them together."""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from django.conf import settings

logger = logging.getLogger(__name__)

IMPORT_ROOT = Path(__file__).resolve().parents[2]
BAD_CONFIGURATION = os.EX_CONFIG
CHECK_EVERY_S = 0.25
RESTART_AFTER_S = 1
GRACE_S = 10


class Child:
    def __init__(self, part: str, *, host: str, port: int) -> None:
        self.part = part
        # -P: whatever folder we were started in, its own modules must not shadow ours.
        self._command = [sys.executable, "-P", "-m", "config.cli", "serve", "--only", part]
        self._command += ["--host", host, "--port", str(port)]
        self._environment = os.environ | {
            "DATA_DIR": str(settings.DATA_DIR),
            "PYTHONPATH": os.pathsep.join(
                filter(None, [str(IMPORT_ROOT), os.environ.get("PYTHONPATH")])
            ),
            "TOPOS_LOCAL_URL": local_url(host, port),
            "TOPOS_SUPERVISOR": str(os.getpid()),
        }
        self.start()

    def start(self) -> None:
        self.started_at = time.monotonic()
        self.process = subprocess.Popen(self._command, env=self._environment)


def local_url(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def supervise(parts: Iterable[str], *, host: str, port: int, greet: Callable[[], bool]) -> int:
    """Run the parts until SIGTERM or SIGINT, or until one finds a bad setting.

    Returns the exit status.

    `greet` is called until it returns True, which it does once everything is up.
    """
    stopping, greeted = threading.Event(), False
    for signal_number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(signal_number, lambda *_: stopping.set())
    children = [Child(part, host=host, port=port) for part in parts]
    try:
        while not stopping.wait(CHECK_EVERY_S):
            greeted = greeted or greet()
            for child in children:
                status = child.process.poll()
                if status == BAD_CONFIGURATION:
                    return status
                if status is not None and time.monotonic() > child.started_at + RESTART_AFTER_S:
                    logger.error("The %s part ended with status %s; restarting", child.part, status)
                    child.start()
        return 0
    finally:
        _stop([child.process for child in children])


def _stop(processes: list[subprocess.Popen[bytes]]) -> None:
    for process in processes:
        process.terminate()
    deadline = time.monotonic() + GRACE_S
    for process in processes:
        try:
            process.wait(max(0, deadline - time.monotonic()))
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()
