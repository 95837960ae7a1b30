import os
import signal
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand
from django.utils import timezone

from backoffice.services import links
from bot import identity
from config import health
from config.serving import greeting, parts, preflight, supervisor


class Command(BaseCommand):
    help = "Migrate the database, then run the web server, the task clusters and the courier."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--only", choices=list(parts.PARTS), help="run one part, without migrating"
        )

    def handle(self, *args: str, **options: Any) -> None:
        host, port = options["host"], options["port"]
        try:
            if options["only"]:
                self.run_part(options["only"], host, port)
            else:
                self.run_all(host, port)
        except ImproperlyConfigured as error:
            self.stderr.write(f"Error: {error}")
            sys.exit(supervisor.BAD_CONFIGURATION)

    def run_part(self, part: str, host: str, port: int) -> None:
        if supervisor_id := os.environ.get("TOPOS_SUPERVISOR"):
            parts.die_with_parent(int(supervisor_id), signal.SIGTERM)
        parts.PARTS[part](host, port)

    def run_all(self, host: str, port: int) -> None:
        preflight.check_address(host, port)
        preflight.check_database()
        preflight.check_redis()
        preflight.check_storage()
        has_real_bot = settings.TELEGRAM_BOT_TOKEN and not settings.PLAYGROUND
        username = preflight.check_bot(forgive_dns=True) if has_real_bot else None
        preflight.migrate()
        if not settings.PLAYGROUND:
            from playground import cleanup  # lazily: it would cost each part 20 MB

            cleanup.quieten()

        self.say("Starting…")
        started_at = timezone.now()
        setup_path = links.first_superuser_path(now=started_at)

        def greet() -> bool:
            if is_up := all(health.parts_up(since=started_at).values()):
                local_url = supervisor.local_url(host, port)
                bot = (username or identity.me().username) if has_real_bot else None
                self.say(greeting.lines(local_url, bot=bot, setup_path=setup_path))
            return is_up

        sys.exit(supervisor.supervise(parts.needed(), host=host, port=port, greet=greet))

    def say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()
