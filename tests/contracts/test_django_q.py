"""django-q's tables, scheduler and processes, which the code uses directly."""

import multiprocessing
import queue
import threading
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone
from django_q import cluster, worker
from django_q.models import OrmQ, Schedule, Task
from django_q.monitor import save_task
from django_q.pusher import pusher
from django_q.signing import SignedPackage

from bot import heartbeats, jobs
from config import brokers, lanes
from config.serving import clusters
from games.tasks import advance_game

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def connections_stay_open(monkeypatch):
    """django-q would close the one that holds the test's transaction."""
    for module in ("scheduler", "worker", "monitor"):
        monkeypatch.setattr(f"django_q.{module}.close_old_django_connections", lambda: None)


def test_a_queued_row_has_its_cluster_as_key_and_its_call_in_a_signed_payload():
    jobs.run_slowly(advance_game, 7)
    row = OrmQ.objects.get()
    task = SignedPackage.loads(row.payload)
    assert (row.key, task["func"], task["args"]) == (jobs.SLOW, "games.tasks.advance_game", (7,))
    assert row.lock <= timezone.now()
    assert jobs.is_unfinished(advance_game, 7)
    assert not jobs.is_unfinished(advance_game, 8)


def test_the_scheduler_turns_a_due_timer_into_a_job_once_and_leaves_the_rest():
    later = timezone.now() + timedelta(days=1)
    jobs.run_at(heartbeats.LONG_AGO, advance_game, 7)
    jobs.run_at(later, advance_game, 8)
    broker = brokers.PunctualBroker(list_key=jobs.DEADLINES)
    ((_row, payload),) = broker.dequeue()
    assert SignedPackage.loads(payload)["args"] == (7,)
    assert Schedule.objects.get().next_run == later
    assert not broker.dequeue()


def test_the_scheduler_hands_a_slow_timer_to_the_cluster_that_it_names():
    jobs.run_slowly_at(heartbeats.LONG_AGO, advance_game, 7, lane=jobs.UPLOADS, turn_of=3)
    assert not brokers.PunctualBroker(list_key=jobs.DEADLINES).dequeue()
    assert OrmQ.objects.get().key == f"{jobs.lane_key(jobs.UPLOADS)}3"


def test_a_lane_follows_its_job_from_the_pusher_to_the_worker_and_a_failure_is_kept(monkeypatch):
    in_hand, seen = lanes.InHand(), []
    monkeypatch.setattr(lanes, "IN_HAND", {jobs.UPLOADS: in_hand})
    timer, tasks, results = multiprocessing.Value("f", clusters.IDLE), queue.Queue(), queue.Queue()

    def failing_job(game_id):
        seen.append((bool(in_hand.worker.value), in_hand.is_running(), timer.value > 0))
        raise ValueError("no such game")

    jobs.run_in_turn(advance_game, 7, lane=jobs.UPLOADS, turn_of=3)
    monkeypatch.setattr("games.tasks.advance_game", failing_job)
    broker, stop = lanes.LanesBroker(list_key=jobs.SLOW), threading.Event()
    stop.set()
    pusher(tasks, stop, broker)
    tasks.put("STOP")
    worker.worker(tasks, results, timer, 60)
    assert seen == [(True, True, True)]
    assert (in_hand.is_running(), timer.value) == (False, clusters.IDLE)

    save_task(results.get_nowait(), broker)
    kept = Task.objects.get(success=False, stopped__isnull=False)
    assert (kept.func, kept.args) == ("games.tasks.advance_game", (7,))
    assert "no such game" in kept.result


def test_a_cluster_starts_its_modules_sentinel_which_spawns_each_child_in_one_place(monkeypatch):
    spawned = []

    def process(target, args, name):
        return SimpleNamespace(start=lambda: spawned.append(target), is_alive=bool, exitcode=0)

    monkeypatch.setattr(cluster, "get_mp_context", lambda: SimpleNamespace(Process=process))
    monkeypatch.setattr(cluster.signal, "signal", lambda *_: None)
    monkeypatch.setattr(cluster, "Sentinel", clusters.WatchfulSentinel)
    cluster.Cluster().start()
    assert spawned == [clusters.WatchfulSentinel]

    watched = queue.Queue()
    monkeypatch.setattr(cluster.Sentinel, "_watch", lambda _, *child: watched.put(child))
    sentinel = cluster.Sentinel(threading.Event(), threading.Event(), "id", start=False)
    sentinel.spawn_worker()
    child, role = watched.get(timeout=60)
    assert (role, child.timer.get_obj().value) == ("worker", clusters.IDLE)
    assert not sentinel._can_be_replaced(child)  # idle, so it may hold the task queue's lock
    child.timer.value = 30
    assert sentinel._can_be_replaced(child)
