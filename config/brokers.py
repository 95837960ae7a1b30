"""django-q's database broker, made punctual and given a heartbeat."""

import logging
import time
from typing import Any

from django.db import Error, connection
from django.utils import timezone
from django_q.brokers.orm import ORM
from django_q.conf import Conf
from django_q.models import Schedule

from bot import heartbeats
from games import tasks

logger = logging.getLogger(__name__)

BEAT_EVERY_S = 0.5


class BeatingBroker(ORM):  # type: ignore[misc]
    """Records that its cluster is taking work."""

    _next_beat = 0.0

    def dequeue(self) -> Any:
        try:
            if time.monotonic() >= self._next_beat:
                self.beat()
                self._next_beat = time.monotonic() + BEAT_EVERY_S
            self.release_due_work()
            return super().dequeue()
        except Error as error:
            # django-q would answer an exception by stalling the whole cluster for 10 s.
            logger.warning("The task queue cannot be read just now: %r", error)
            connection.close()
            time.sleep(BEAT_EVERY_S)
            return None

    def beat(self) -> None:
        heartbeats.beat(Conf.CLUSTER_NAME, now=timezone.now())

    def release_due_work(self) -> None:
        """Nothing is scheduled on the slow cluster."""


class PunctualBroker(BeatingBroker):
    """Runs django-q's scheduler as soon as a row is due; left alone, it runs every 30 s."""

    def beat(self) -> None:
        tasks.pulse()

    def release_due_work(self) -> None:
        # Imported here because it imports the brokers.
        from django_q.scheduler import scheduler

        if Schedule.objects.exclude(repeats=0).filter(next_run__lt=timezone.now()).exists():
            scheduler(broker=self)
