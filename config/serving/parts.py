"""The four long-running parts. Each function returns when its part is told to stop."""

import asyncio
import gc
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import Error, connection, connections
from django.utils import timezone

from bot import heartbeats, jobs
from config import housekeeping
from geo import atlas

# It binds both ways: above the relay's pages, and the messages that it refuses with a reason.
SOCKET_MESSAGE_BYTES = 64 * 1024
PARENT_CHECK_S = 0.5
# When cores are short, a map can wait and a deadline cannot.
SLOW_NICENESS = 5


def web(host: str, port: int) -> None:
    from daphne.endpoints import build_endpoint_description_strings

    from config import open_files
    from config.asgi import application
    from config.connections import BoundedServer

    atlas.warm()
    beating = threading.Thread(target=_beat_for_web, name="heartbeat", daemon=True)
    endpoints = build_endpoint_description_strings(host=host, port=port)
    server = BoundedServer(
        open_files=open_files.raise_limit(),
        application=application,
        endpoints=endpoints,
        verbosity=0,
        ready_callable=beating.start,
        proxy_forwarded_address_header="X-Forwarded-For" if settings.BEHIND_PROXY else None,
        proxy_forwarded_proto_header="X-Forwarded-Proto" if settings.BEHIND_PROXY else None,
        websocket_max_message_size=SOCKET_MESSAGE_BYTES,
        websocket_max_frame_size=SOCKET_MESSAGE_BYTES,
    )
    settle()
    server.run()
    if server.abort_start:
        raise ImproperlyConfigured(f"cannot listen on {host}:{port}")


def deadlines(host: str, port: int) -> None:
    housekeeping.schedule()
    atlas.warm()  # before the workers fork, so that they share it and no deadline waits for it
    cluster(host, port)


def slow(host: str, port: int) -> None:
    from bot import questions  # noqa: F401 (before the workers fork, so that they share it)

    os.nice(SLOW_NICENESS)
    cluster(host, port)


def cluster(host: str, port: int) -> None:
    """Run a django-q cluster.

    Which one was settled on the command line, before django-q was imported.
    """
    from django_q.conf import Conf
    from django_q.models import OrmQ

    from config.serving import clusters

    if connection.vendor == "sqlite":
        # With one machine, whoever held these jobs is dead, and they need not wait for `retry`.
        OrmQ.objects.filter(key__startswith=Conf.CLUSTER_NAME).update(lock=timezone.now())
    connections.close_all()
    # A worker whose cluster was killed would go on for ever, unsupervised.
    os.register_at_fork(after_in_child=lambda: die_with_parent(os.getppid(), signal.SIGKILL))
    settle()
    if status := clusters.run():
        raise SystemExit(status)


def courier(host: str, port: int) -> None:
    from bot.courier import process

    if not settings.TELEGRAM_BOT_TOKEN:
        raise ImproperlyConfigured("the courier needs TELEGRAM_BOT_TOKEN.")
    settle()
    with _easel() as easel:
        asyncio.run(process.run(easel))


def _easel() -> Executor:
    """Fork a process for the courier's drawings, before the courier starts its threads.

    Pillow keeps the interpreter's lock, so drawing in a thread would hold every message back.
    """
    easel = ProcessPoolExecutor(1, multiprocessing.get_context("fork"))
    easel.submit(_serve_quietly, os.getpid()).result()
    return easel


def _serve_quietly(parent_id: int) -> None:
    os.nice(SLOW_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    die_with_parent(parent_id, signal.SIGKILL)


PARTS: dict[str, Callable[[str, int], None]] = {
    heartbeats.WEB: web,
    jobs.DEADLINES: deadlines,
    jobs.SLOW: slow,
    heartbeats.COURIER: courier,
}


def settle() -> None:
    """Make full garbage collections shorter and rarer: each stops a process for 100-300 ms."""
    gc.freeze()
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, 10 * old)


def _beat_for_web() -> None:
    while True:
        try:
            heartbeats.beat(heartbeats.WEB, now=timezone.now())
        except Error:
            connection.close()  # the other parts are logging it
        time.sleep(heartbeats.BEAT_EVERY_S)


def needed() -> list[str]:
    """The parts that this site must run. A public site with no token has Tomapan and no courier."""
    return [part for part in PARTS if part != heartbeats.COURIER or settings.TELEGRAM_BOT_TOKEN]


def die_with_parent(parent_id: int, last_signal: signal.Signals) -> None:
    def watch() -> None:
        while os.getppid() == parent_id:
            time.sleep(PARENT_CHECK_S)
        os.kill(os.getpid(), last_signal)

    threading.Thread(target=watch, name="parent", daemon=True).start()
