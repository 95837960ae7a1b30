import os
import signal
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, call_command
from django.db import connections

from config.serving import parts, preflight, supervisor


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
        username = None if settings.PLAYGROUND else preflight.check_bot()
        call_command("migrate", verbosity=0, interactive=False)
        connections.close_all()

        self.stdout.write(f"Topos is starting at {supervisor.local_url(host, port)}/")
        if username:
            how = f"a webhook at {settings.PUBLIC_URL}" if settings.PUBLIC_URL else "long polling"
            self.stdout.write(f"The bot is @{username}, on {how}. Add it to a group to play.")
        else:
            self.stdout.write("To reach Telegram, set TELEGRAM_BOT_TOKEN: see docs/telegram.md.")
        self.stdout.flush()
        sys.exit(supervisor.supervise(parts.PARTS, host=host, port=port))
