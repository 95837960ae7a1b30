"""Showing that each part of each site works. With two sites, one would cover for the other."""

import os
import signal
import time
import uuid
from pathlib import Path

from django.conf import settings

from tests.served import wait_for

_MAIN = settings.Q_CLUSTER
CLUSTERS = {  # with the number of their workers
    name: (_MAIN | own)["workers"]
    for name, own in {_MAIN["name"]: {}, **_MAIN["ALT_CLUSTERS"]}.items()
}
PATIENCE_S = 120


def answer(folder, cluster):
    """A job: it leaves the id of the worker that ran it, and that of its site's process group."""
    Path(folder, f"{cluster} {os.getpgrp()} {os.getpid()}").touch()


def workers(sites):
    """For each cluster and server, the ids of its workers, once every one has run a job."""
    folder = sites.folder / f"roll-call-{uuid.uuid4().hex}"
    folder.mkdir()
    servers = {server.process.pid: server for server in sites.servers}
    deadline = time.monotonic() + PATIENCE_S
    while True:
        found = {(cluster, server): [] for cluster in CLUSTERS for server in sites.servers}
        for cluster, group, pid in (path.name.split() for path in folder.iterdir()):
            found[cluster, servers[int(group)]].append(int(pid))
        silent = [(c, s.folder.name) for (c, s), pids in found.items() if len(pids) < CLUSTERS[c]]
        if not silent:
            return found
        assert time.monotonic() < deadline, f"workers of these clusters run no jobs: {silent}"
        for cluster, _ in silent:
            _schedule(sites, folder, cluster)
        time.sleep(0.3)


def _schedule(sites, folder, cluster):
    arguments, options = (str(folder), cluster), {"q_options": {"cluster": cluster}}
    sites.query(
        "insert into django_q_schedule (func, args, kwargs, schedule_type, repeats, next_run) "
        f"values ('{__name__}.answer', $${arguments}$$, $${options}$$, 'O', -1, now()) returning id"
    )


def couriers(sites):
    """Each delivers while the other is frozen, which unlike a kill cures nothing."""
    for server in sites.servers:
        frozen = server.main_process("courier")
        os.kill(frozen, signal.SIGSTOP)
        try:
            user = sites.telegram.user("Ana")
            user.start()
            wait_for(lambda user=user: user.private.last)
        finally:
            os.kill(frozen, signal.SIGCONT)
