from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from bot.models import Group
from playground import cleanup
from playground.demo.storage import InUseError


class Command(BaseCommand):
    help = "Delete the playground's chats, group, players, games and photos, and nothing else."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        if Group._meta.db_table not in connection.introspection.table_names():
            self.stdout.write("Nothing to remove: this database has never been used.")
            return
        try:
            removed = cleanup.remove()
        except InUseError:
            raise CommandError("The playground is running. Stop `serve` first.") from None
        counts = ", ".join(f"{name}: {count}" for name, count in removed._asdict().items())
        self.stdout.write(f"The playground's data is removed ({counts}).")
