"""How many sockets are open, across web processes.

Each process keeps saying how many it holds, so those of one that dies soon stop counting.
"""

import secrets
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import Error, connection, transaction
from django.db.models import Q, Sum
from django.utils import timezone

from bot.models import SocketCount
from tomapan.routing import Application

MAP = "map"
TOMAPAN = "tomapan"
REPORT_EVERY_S = 5
BELIEVED_FOR = timedelta(seconds=3 * REPORT_EVERY_S)


class Census:
    """One web process's sockets."""

    def __init__(self) -> None:
        self._process = secrets.token_hex(8)
        self._held = dict.fromkeys((MAP, TOMAPAN), 0)
        self._reported_some = False

    def counting(self, kind: str, application: Application) -> Application:
        """`application`, with its sockets counted if metrics are on."""

        async def counted(scope: Any, receive: Any, send: Any) -> None:
            self._held[kind] += 1
            try:
                await application(scope, receive, send)
            finally:
                self._held[kind] -= 1

        return counted if settings.METRICS_TOKEN else application

    def start_reporting(self) -> None:
        if settings.METRICS_TOKEN:
            threading.Thread(target=self._keep_reporting, name="sockets", daemon=True).start()

    def report(self, *, now: datetime) -> None:
        """Replace this process's rows, and clear away those of the dead."""
        rows = [
            SocketCount(process=self._process, kind=kind, held=held, reported_at=now)
            for kind, held in self._held.items()
            if held
        ]
        if rows or self._reported_some:
            with transaction.atomic():
                SocketCount.objects.filter(Q(process=self._process) | ~_fresh(now)).delete()
                SocketCount.objects.bulk_create(rows)
            self._reported_some = bool(rows)

    def _keep_reporting(self) -> None:
        while True:
            time.sleep(REPORT_EVERY_S)
            with suppress(Error):  # the other parts are logging it
                self.report(now=timezone.now())
            connection.close()


def open_by_kind(*, now: datetime) -> Mapping[str, int]:
    reported = SocketCount.objects.filter(_fresh(now)).values_list("kind").annotate(Sum("held"))
    return {MAP: 0, TOMAPAN: 0} | dict(reported)


def _fresh(now: datetime) -> Q:
    # A report from the future was left before the clock was set back.
    return Q(reported_at__range=(now - BELIEVED_FOR, now + BELIEVED_FOR))
