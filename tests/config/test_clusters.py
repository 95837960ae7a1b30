"""The task clusters under the real `serve`, losing one process at a time."""

import os
import signal
import subprocess
from itertools import count

import pytest
from django.conf import settings

from playground import botapi
from tests.cast import PLACES, said
from tests.live import LiveGroup
from tests.pictures import picture
from tests.served import TOKEN, Server, environment, wait_for

pytestmark = pytest.mark.slow

ROLES = ("sentinel", "worker", "monitor", "pusher")
# What urllib does on macOS, where asking the system kills a process that was forked.
AS_ON_MACOS = """
import os, socket, urllib.request

def getproxies(first=os.getpid()):
    proxies = urllib.request.getproxies_environment()
    if not proxies and os.getpid() != first:
        os.abort()
    return proxies

urllib.request.getproxies = getproxies
"""
# Still loopback, but under a name for which the bot looks for a proxy, as for Telegram.
API_HOST = "telegram.test"
ON_LOOPBACK = f"""
def getaddrinfo(host, *rest, real=socket.getaddrinfo, **named):
    return real("127.0.0.1" if host == "{API_HOST}" else host, *rest, **named)

socket.getaddrinfo = getaddrinfo
"""
seeds = count(100)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clusters")
    (folder / "sitecustomize.py").write_text(AS_ON_MACOS + ON_LOOPBACK)
    no_proxies = {name.lower(): "" for name in os.environ if name.lower().endswith("_proxy")}
    telegram = botapi.Telegram(TOKEN)
    with botapi.running(telegram) as url:
        network = {"TELEGRAM_API_URL": url.replace("127.0.0.1", API_HOST), **no_proxies}
        with Server(folder, TELEGRAM_BOT_TOKEN=TOKEN, PYTHONPATH=folder, **network) as server:
            yield server, LiveGroup(telegram, ["Ana"], PLACES[:1])
            telegram.reset()


def children(parent):
    listing = subprocess.check_output(["ps", "-A", "-o", "ppid=,pid=,stat="], text=True)
    rows = map(str.split, listing.splitlines())
    living = [int(pid) for ppid, pid, state in rows if int(ppid) == parent and state[0] != "Z"]
    return sorted(living, key=lambda pid: (pid < parent, pid))  # by age: process ids wrap around


def cluster(main, part):
    """Its processes by role, once all are there. django-q starts them in this order."""
    family = [pid for sentinel in children(main) for pid in (sentinel, *children(sentinel))]
    options = settings.Q_CLUSTER | settings.Q_CLUSTER["ALT_CLUSTERS"].get(part, {})
    roles = ["sentinel", *["worker"] * options["workers"], "monitor", "pusher"]
    return dict(zip(roles, family, strict=True)) if len(family) == len(roles) else None


def restart_by_killing(server, part, role):
    main = wait_for(lambda: server.main_process(part))
    old = wait_for(lambda: cluster(main, part))
    os.kill(old[role], signal.SIGKILL)
    new = wait_for(lambda: (pid := server.main_process(part)) != main and pid)
    wait_for(lambda: cluster(new, part))
    assert not set(old.values()) & {pid for pid, _ in server.members()}


def a_photo_is_answered(live):
    saved = len(said(live.dani.private, "Foto guardada"))
    seed = next(seeds)
    live.dani.send_file(live.dani.private, picture(seed, at=(seed % 50, 20)))
    return live.hear("Foto guardada", saved + 1, chat=live.dani.private)


def enqueue(server, call):
    script = f"from bot.jobs import run_slowly; run_slowly{call}"
    assert server.manage("shell", "-c", script).returncode == 0


def test_a_forked_worker_downloads_without_asking_the_system_for_a_proxy(site):
    _, live = site
    assert a_photo_is_answered(live)


@pytest.mark.parametrize("role", ROLES)
def test_photos_are_answered_whichever_idle_process_is_killed(site, role):
    server, live = site
    wait_for(lambda: not server.query("select id from django_q_ormq"))
    restart_by_killing(server, "slow", role)
    assert a_photo_is_answered(live)


def test_the_deadlines_restart_when_their_idle_worker_is_killed(site):
    server, _ = site
    restart_by_killing(server, "deadlines", "worker")
    assert "The deadlines cluster lost its worker" in server.log


def test_a_part_run_alone_exits_for_systemd_to_restart_it(tmp_path):
    server = Server(tmp_path)
    with server.cleanup:
        assert server.manage("migrate").returncode == 0
        command = [*server.program, "serve", "--only", "slow"]
        with subprocess.Popen(command, env=environment(**server.settings)) as part:
            try:
                os.kill(wait_for(lambda: cluster(part.pid, "slow"))["worker"], signal.SIGKILL)
                assert part.wait(60) == os.EX_SOFTWARE
            finally:
                part.kill()


def test_a_job_that_kills_its_worker_does_not_starve_the_next(site):
    server, _ = site
    main, made = server.main_process("slow"), server.folder / "made"
    enqueue(server, ("signal.raise_signal", int(signal.SIGKILL)))
    wait_for(lambda: "after death" in server.log.rpartition("restarting")[2])
    enqueue(server, ("os.mkdir", str(made)))
    wait_for(made.exists)
    assert server.main_process("slow") == main
    server.manage("shell", "-c", "OrmQ.objects.all().delete()").check_returncode()
