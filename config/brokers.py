"""django-q's database broker, made punctual and given a heartbeat."""

import ast
import logging
import time
from datetime import datetime
from typing import Any

from django.core.signing import BadSignature
from django.db import Error, connection, transaction
from django.utils import timezone
from django_q.brokers.orm import ORM
from django_q.conf import Conf
from django_q.models import OrmQ
from django_q.signing import SignedPackage
from django_q.tasks import async_task

from bot import bells, heartbeats, jobs, prepared
from config import sql
from games import tasks

logger = logging.getLogger(__name__)

BEAT_EVERY_S = 0.5
SHORTEST_WAIT_S = 0.001
# Well above `max_attempts`, since a restart also counts against jobs that had not begun.
MOST_HANDOUTS = 8


class BeatingBroker(ORM):  # type: ignore[misc]
    """Records that its cluster is taking work, and sleeps until there is some."""

    _next_beat = 0.0

    def enqueue(self, task: str) -> int:
        key = self.list_key or Conf.CLUSTER_NAME
        row = prepared.insert(OrmQ(key=key, payload=task, lock=timezone.now()))
        _bell_of(key).ring_on_commit()
        return int(row.pk)

    def dequeue(self) -> Any:
        try:
            if time.monotonic() >= self._next_beat:
                self.beat()
                self._next_beat = time.monotonic() + BEAT_EVERY_S
            self.release_due_work()
            if taken := self.take_work():
                return taken
            _bell_of(self.list_key).wait(max(0, min(Conf.POLL, self.free_for())))
            return None
        except Error as error:
            # django-q would answer an exception by stalling the whole cluster for 10 s.
            logger.warning("The task queue cannot be read just now: %r", error)
            connection.close()
            time.sleep(BEAT_EVERY_S)
            return None

    def delete(self, task_id: int) -> None:
        self.get_connection()  # which reconnects: the database may have restarted
        sql.delete_job(task_id)

    def beat(self) -> None:
        heartbeats.beat(Conf.CLUSTER_NAME, now=timezone.now())

    def free_for(self) -> float:
        """The seconds until there is something to do for which no bell rings."""
        return self._next_beat - time.monotonic()

    def take_work(self) -> Any:
        rows = sql.free_jobs(self.list_key, timezone.now())
        return [(row.pk, row.payload) for row in rows if self.claim(row)]

    def claim(self, row: Any) -> bool:
        """Lock a job for this cluster. False if another was quicker, or if the job is given up.

        django-q counts only the attempts that end, so one that kills its worker is counted here.
        """
        try:
            task = SignedPackage.loads(row.payload)
        except BadSignature:
            logger.error("A job is dropped: it was queued under another SECRET_KEY")
            sql.delete_job(row.pk)
            return False
        task["handouts"] = task.get("handouts", 0) + 1
        if task["handouts"] > MOST_HANDOUTS:
            logger.error("The job %s is given up: it never comes to an end", task["func"])
            sql.delete_job(row.pk)
            return False
        payload = SignedPackage.dumps(task)
        return bool(sql.claim(row.pk, row.lock, until=self.timeout(row), payload=payload))

    def release_due_work(self) -> None:
        """Timers are the punctual cluster's to release."""


class PunctualBroker(BeatingBroker):
    """Releases each timer as it falls due. Left alone, django-q looks for them every 30 s."""

    _next_timer: datetime | None = None

    def beat(self) -> None:
        super().beat()
        tasks.pulse()

    def release_due_work(self) -> None:
        """Look up the next timer, for `take_work` to release and `free_for` to sleep until."""
        self._next_timer = sql.next_timer.first()

    def take_work(self) -> Any:
        """Claim the waiting jobs, with the timers that are due."""
        now = timezone.now()
        if not self._next_timer or self._next_timer >= now:
            return super().take_work()
        if sql.a_due_timer_with_options(now):
            # Imported here because it imports the brokers.
            from django_q.scheduler import scheduler

            scheduler(broker=self)
        # The games' timers become claimed jobs in one transaction, at half the scheduler's cost.
        with transaction.atomic():
            timers = sql.due_plain_timers(now)
            for _pk, function, arguments in timers:
                async_task(function, *ast.literal_eval(arguments), broker=self)
            sql.delete_timers([pk for pk, *_call in timers])
            return super().take_work()

    def free_for(self) -> float:
        if not self._next_timer:
            return super().free_for()
        until_timer = (self._next_timer - timezone.now()).total_seconds()
        return min(super().free_for(), max(until_timer, SHORTEST_WAIT_S))


def _bell_of(key: str) -> bells.Bell:
    return bells.SLOW_JOBS if key.startswith(jobs.SLOW) else bells.TIMERS
