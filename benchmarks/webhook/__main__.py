"""Guesses a second through the webhook, beside two baselines: `python -m benchmarks.webhook`."""

import os
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings
from django.core.management import call_command

from benchmarks.harness import report, set_up_django
from benchmarks.webhook import load

GUESSES = 900
RUNS = 3
SERVERS = {
    "Topos": ["config.cli", "serve", "--only", "web", "--port"],
    "a bare Django view with one insert": ["benchmarks.webhook.baselines", "django"],
    "PTB's no-op server": ["benchmarks.webhook.baselines", "ptb"],
}


@contextmanager
def started(arguments: list[str], api_url: str) -> Iterator[int]:
    from tests.services import free_port

    port = free_port()
    overrides = {
        "DJANGO_SETTINGS_MODULE": "config.settings",
        "LOG_LEVEL": "ERROR",
        "TELEGRAM_API_URL": api_url,
        "TOPOS_PART": "web",
    }
    command = [sys.executable, "-m", *arguments, str(port)]
    with subprocess.Popen(command, env=os.environ | overrides) as process:
        try:
            while not _is_listening(port):
                if process.poll() is not None:
                    raise RuntimeError(f"{command} did not start")
                time.sleep(0.1)
            yield port
        finally:
            process.kill()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def main() -> None:
    set_up_django()
    from benchmarks.webhook.games import guesses
    from bot import identity, views
    from games.models import Guess
    from playground import botapi

    call_command("migrate", verbosity=0)
    identity.remember(telegram_id=1, username="topos_bot")
    rates: dict[str, list[float]] = {name: [] for name in SERVERS}
    with ExitStack() as stack:
        url = stack.enter_context(botapi.running(botapi.Telegram(settings.TELEGRAM_BOT_TOKEN)))
        ports = {name: stack.enter_context(started(how, url)) for name, how in SERVERS.items()}
        for _ in range(RUNS):
            bodies = guesses(GUESSES)
            for name, port in ports.items():
                rates[name].append(load.per_second(port, bodies, secret=views.webhook_secret()))
    if (stored := Guess.objects.count()) != GUESSES * RUNS:
        raise RuntimeError(f"only {stored} guesses were stored")

    ours, *others = ((name, statistics.median(each)) for name, each in rates.items())
    report(f"A guess through the webhook, stored with its reaction queued: {ours[1]:.0f}/s")
    for name, rate in others:
        report(f"  {ours[1] / rate:.2f}x {name} ({rate:.0f}/s)")


if __name__ == "__main__":
    main()
