"""A django-q cluster that ends, to be started afresh, when it could otherwise hang for good.

Its processes share locks, and one that is killed never releases those that it holds. An idle
worker holds the task queue's, so the successor that django-q gives it would wait for ever.
"""

import logging
import multiprocessing
import os
import threading
import urllib.request
from collections.abc import Callable
from multiprocessing.connection import wait
from typing import Any

from django_q import cluster

logger = logging.getLogger(__name__)

IDLE = -1  # on a worker's timer
# The locks that this is spent on are held for an instant, unless by the dead.
LOCK_PATIENCE_S = 5


def run() -> int:
    """Run a cluster, and return its exit status, which is 0 only if it was told to stop."""
    _avoid_system_proxy_lookup()
    cluster.Sentinel = WatchfulSentinel  # django-q has no setting for it
    running = cluster.Cluster()
    running.start()
    running.sentinel.join()
    return os.EX_SOFTWARE if running.sentinel.exitcode else os.EX_OK


def _avoid_system_proxy_lookup() -> None:
    """macOS asks the system unless the environment speaks of proxies, and that crashes a fork."""
    if not urllib.request.getproxies_environment():
        os.environ["no_proxy"] = "*"


class WatchfulSentinel(cluster.Sentinel):  # type: ignore[misc]
    """django-q's sentinel, made to end the cluster when a child dies that cannot be replaced.

    It watches from threads, since django-q's own loop takes the shared locks too.
    """

    _ending = threading.Lock()

    def spawn_process(self, target: Callable[..., None], *args: object) -> Any:
        child = super().spawn_process(target, *args)
        threading.Thread(target=self._watch, args=(child, target.__name__), daemon=True).start()
        return child

    def _watch(self, child: Any, role: str) -> None:
        wait([child.sentinel])
        if self.stop_event.is_set() or (role == "worker" and self._can_be_replaced(child)):
            return
        with self._ending:
            logger.error("The %s cluster lost its %s, and must restart", self.queue_name(), role)
            # At once: a job that the pusher took now would wait for `retry`.
            for other in multiprocessing.active_children():
                other.kill()
            os._exit(os.EX_SOFTWARE)

    def _can_be_replaced(self, worker: Any) -> bool:
        """Whether it left every lock free, as one does that retires or dies in a job.

        Restarting for those would let a job that kills its worker starve the jobs behind it.
        """
        results = self.result_queue
        locks = (worker.timer.get_lock(), results._wlock, results.size.count.get_lock())
        return worker.timer.get_obj().value != IDLE and all(map(_is_free, locks))


def _is_free(lock: Any) -> bool:
    if not lock.acquire(timeout=LOCK_PATIENCE_S):
        return False
    lock.release()
    return True
