"""The slow cluster's broker. It gives each lane one worker, so another is always there for a map.

`bot.jobs.run_in_turn` queues a job under the key `slow:<lane>:<whose turn>`.
"""

import os
from functools import cached_property
from multiprocessing.sharedctypes import RawValue
from typing import Any

import psutil
from django.dispatch import receiver
from django.utils import timezone
from django_q.models import OrmQ
from django_q.signals import post_execute_in_worker, pre_execute

from bot import jobs
from config import sql
from config.brokers import BeatingBroker

# While a lane has jobs waiting, the end of the one in hand is looked for more often.
BUSY_POLL_S = 0.03


class InHand:
    """A lane's latest job. It lives in shared memory, made before the cluster's processes fork."""

    def __init__(self) -> None:
        self.row: Any = RawValue("q", 0)  # 0 once the job has run, even if it failed
        self.worker: Any = RawValue("q", 0)  # 0 until one takes it

    def is_running(self) -> bool:
        if not self.row.value or (self.worker.value and not psutil.pid_exists(self.worker.value)):
            return False
        return bool(OrmQ.objects.filter(pk=self.row.value, lock__gt=timezone.now()).exists())


IN_HAND = {lane: InHand() for lane in jobs.LANES}


@receiver(pre_execute)
def note_start(task: dict[str, Any], **_kwargs: object) -> None:
    for job in IN_HAND.values():
        if job.row.value == task.get("ack_id"):
            job.worker.value = os.getpid()


@receiver(post_execute_in_worker)
def note_end(task: dict[str, Any], **_kwargs: object) -> None:
    for job in IN_HAND.values():
        if job.row.value == task.get("ack_id"):
            job.row.value = 0


class LanesBroker(BeatingBroker):
    @cached_property
    def _turns(self) -> dict[str, list[str]]:
        """Each lane's keys in order, beginning with the one that was served last."""
        return {lane: [] for lane in jobs.LANES}

    def take_work(self) -> Any:
        if not sql.a_free_job(self.list_key, timezone.now()):
            return []
        rows = OrmQ.objects.filter(lock__lt=timezone.now()).order_by("pk")
        taken = []
        for lane, in_hand in IN_HAND.items():
            if not in_hand.is_running() and (row := self._next_in(lane, rows)) and self.claim(row):
                in_hand.worker.value, in_hand.row.value = 0, row.pk
                taken.append(row)
        if (row := rows.filter(key=self.list_key).first()) and self.claim(row):
            taken.append(row)
        return [(row.pk, row.payload) for row in taken]

    def free_for(self) -> float:
        is_waiting = sql.a_free_job(self.list_key, timezone.now())
        return BUSY_POLL_S if is_waiting else super().free_for()

    def _next_in(self, lane: str, rows: Any) -> Any:
        keys = rows.filter(key__startswith=jobs.lane_key(lane)).values_list("key", flat=True)
        waiting = dict.fromkeys(keys)
        # Whoever has just been served goes behind those who came meanwhile.
        served, ahead = self._turns[lane][:1], self._turns[lane][1:]
        newcomers = [key for key in waiting if key not in self._turns[lane]]
        self._turns[lane] = turns = [key for key in ahead + newcomers + served if key in waiting]
        return rows.filter(key=turns[0]).first() if turns else None
