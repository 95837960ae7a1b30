import threading
from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from playground.botapi import Telegram, running


class Command(BaseCommand):
    help = "Run the Bot API server alone on this machine, with one group to write to."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8081, help="0 takes a free one")
        parser.add_argument("--token", default="123456:playground", help="the token to accept")
        parser.add_argument("--username", default="topos_bot")

    def handle(self, *args: Any, port: int, token: str, username: str, **options: Any) -> None:
        try:
            telegram = Telegram(token, username=username)
            ana = telegram.user("Ana")
            group = telegram.group("Amigos", owner=ana)
            group.add_bot()
            ana.start()
            with running(telegram, port) as url, suppress(KeyboardInterrupt):
                self.stdout.write(f"Bot API at {url}")
                self.stdout.write(f"Chats: {group.title} is {group.id}, Ana is {ana.id}")
                self.stdout.flush()
                threading.Event().wait()
        except (ValueError, OverflowError, OSError) as error:
            raise CommandError(f"Cannot run the Bot API server: {error}") from error
