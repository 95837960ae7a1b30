"""The system under test, and the ways of breaking it."""

import os
import signal
import time
from contextlib import ExitStack, suppress

import psycopg

from playground import botapi
from tests import services
from tests.long.faults import wires
from tests.served import TOKEN, Server

PARTS = ("web", "deadlines", "slow", "courier")
SENDS = ("sendMessage", "sendVenue", "sendPhoto", "setMessageReaction", "editMessageText")


class Sites(ExitStack):
    def __init__(self, folder, *, seed):
        super().__init__()
        self.folder, self.seed = folder, seed

    def __enter__(self):
        super().__enter__()
        try:
            self._start()
        except BaseException:
            self.close()
            raise
        return self

    def _start(self):
        self.postgres = self.enter_context(services.Postgres())
        self.redis = self.enter_context(services.Redis())
        self.telegram = botapi.Telegram(TOKEN)
        api_url = self.enter_context(botapi.running(self.telegram))
        self.cable = self.enter_context(wires.serving(wires.Cable(api_url)))
        self.balancer = self.enter_context(wires.serving(wires.Balancer(self.seed)))
        self.callback(self.telegram.reset)
        settings = {
            "DATA_DIR": self.folder / "data",  # stands for an object store
            "DATABASE_URL": services.new_database(self.postgres.url),
            "REDIS_URL": self.redis.url,
            "PUBLIC_URL": self.balancer.url,
            "TELEGRAM_API_URL": self.cable.url,
            "TELEGRAM_BOT_TOKEN": TOKEN,
            "TIME_SCALE": 0.1,
        }
        self.servers = [Server(self.folder / name, **settings) for name in "ab"]
        self.balancer.targets = [server.url for server in self.servers]
        for server in self.servers:  # together, so that they race to migrate
            server.launch()
            self.callback(server.kill)
        self.wait_until_up()

    def wait_until_up(self):
        for server in self.servers:
            server.wait_until_up()

    def query(self, sql):
        """Waits out a restart of the database."""
        for _ in range(600):
            with suppress(psycopg.OperationalError):
                return self.servers[0].query(sql)
            time.sleep(0.1)
        raise AssertionError("the database did not come back")

    def faults(self, rng):
        """Each fault by name. Those that start with "kill" are aimed at a phase."""
        telegram = self.telegram
        return {
            **{f"kill {part}": lambda part=part: self.kill(part, rng) for part in PARTS},
            "kill a site": lambda: self.kill_sites([rng.choice(self.servers)]),
            "kill both sites": lambda: self.kill_sites(self.servers),
            "restart PostgreSQL": lambda: self.restart(self.postgres, rng),
            "restart Redis": lambda: self.restart(self.redis, rng),
            "429": lambda: telegram.fail_next(rng.choice(SENDS), retry_after=rng.randint(1, 2)),
            "500": lambda: telegram.fail_next(rng.choice(SENDS), status=500, times=3),
            "lose the request": lambda: self.cable.tricks.append("lose the request"),
            "lose the answer": lambda: self.cable.tricks.append("lose the answer"),
            "repeat updates": lambda: self.balancer.tricks.extend(["repeat"] * 5),
            "reorder updates": lambda: self.balancer.tricks.extend(["reorder"] * 5),
        }

    def kill(self, part, rng):
        """A whole part, or one process of a cluster."""
        members = rng.choice(self.servers).members()
        processes = [pid for pid, command in members if f"--only {part}" in command]
        for pid in processes if rng.random() < 0.5 else rng.sample(processes, len(processes))[:1]:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    def kill_sites(self, servers):
        for server in servers:
            server.kill()
        for server in servers:
            server.launch()
        self.wait_until_up()

    def restart(self, service, rng):
        service.stop()
        time.sleep(rng.uniform(0, 2))
        service.start()
