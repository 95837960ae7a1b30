"""The four long-running parts. Each function returns when its part is told to stop."""

import asyncio
import os
import signal
import threading
import time
from collections.abc import Callable

from django.db import connections

from bot import heartbeats, jobs
from geo import atlas

WEB = "web"
PARENT_CHECK_S = 0.5


def web(host: str, port: int) -> None:
    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import Server

    from config.asgi import application

    atlas.warm()
    endpoints = build_endpoint_description_strings(host=host, port=port)
    Server(application=application, endpoints=endpoints, verbosity=0).run()


def deadlines(host: str, port: int) -> None:
    atlas.warm()  # before the workers fork, so that they share it and no deadline waits for it
    cluster(host, port)


def cluster(host: str, port: int) -> None:
    """Which cluster this is was settled on the command line, before django-q was imported."""
    from django_q.cluster import Cluster

    connections.close_all()
    # A worker whose cluster was killed would go on for ever, unsupervised.
    os.register_at_fork(after_in_child=lambda: die_with_parent(os.getppid(), signal.SIGKILL))
    running = Cluster()
    running.start()
    running.sentinel.join()


def courier(host: str, port: int) -> None:
    from bot.courier import process

    asyncio.run(process.run())


PARTS: dict[str, Callable[[str, int], None]] = {
    WEB: web,
    jobs.DEADLINES: deadlines,
    jobs.SLOW: cluster,
    heartbeats.COURIER: courier,
}


def die_with_parent(parent_id: int, last_signal: signal.Signals) -> None:
    def watch() -> None:
        while os.getppid() == parent_id:
            time.sleep(PARENT_CHECK_S)
        os.kill(os.getpid(), last_signal)

    threading.Thread(target=watch, name="parent", daemon=True).start()
