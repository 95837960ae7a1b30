"""Having a file read by the decoder, a program that is given the file and nothing else.

It inherits no setting and no open file, and its answer is checked as data, never unpickled.
"""

import os
import subprocess
import sys
import threading
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import TypeVar

import msgspec

from photobank.imaging import criteria
from photobank.imaging.criteria import Fault, Unusable
from photobank.imaging.results import Inspection, Published

Result = TypeVar("Result", Inspection, Published)

IMPORT_ROOT = Path(__file__).resolve().parents[2]
# All that it gets of our environment: what Python may need in order to start.
INHERITED = ("LD_LIBRARY_PATH", "PYTHONDONTWRITEBYTECODE", "PYTHONHOME", "PYTHONPYCACHEPREFIX")


class Request(msgspec.Struct):
    wanted: str  # the name of the result's class
    data: bytes
    seconds: float
    memory: int


class DecoderError(Exception):
    """The decoder failed, through no fault of the file's. Its traceback is on stderr."""


class Decoder:
    """One process's line to its decoder, which starts on demand and leaves when it is idle."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: tuple[subprocess.Popen[bytes], Connection] | None = None

    def ask(self, request: bytes) -> bytes:
        with self._lock:
            try:
                return self._exchange(request)
            except (EOFError, ConnectionError):  # it had left
                return self._exchange(request)

    def _exchange(self, request: bytes) -> bytes:
        process, line = self._running = self._running or _start()
        try:
            line.send_bytes(request)
            return line.recv_bytes()
        except BaseException:
            # An answer that is still to come must not be taken for the next file's.
            self._running = None
            line.close()
            process.wait()
            raise


_decoder = Decoder()


def read(wanted: type[Result], data: bytes, *, seconds: float) -> Result:
    """Have the decoder make a `wanted` from a file.

    Raises `Unusable` for a bad file, or for one that takes too much time or memory.
    """
    request = Request(wanted.__name__, data, seconds, criteria.MAX_MEMORY)
    answer = _decoder.ask(msgspec.msgpack.encode(request))
    if not answer:
        raise DecoderError
    outcome: Result | Fault = msgspec.msgpack.decode(answer, type=wanted | Fault)
    if isinstance(outcome, Fault):
        raise Unusable(outcome)
    return outcome


def _start() -> tuple[subprocess.Popen[bytes], Connection]:
    paths = [str(IMPORT_ROOT), *filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))]
    environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
    environment["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, paths))
    ours, theirs = Pipe()
    with theirs:
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "photobank.imaging.decoder"],
            stdin=theirs.fileno(),
            stdout=subprocess.DEVNULL,
            env=environment,
            cwd="/",
        )
    return process, ours
