import time
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from bot.models import Group
from medals.services import granting

REPORT_EVERY = 100
# SQLite has no queue for its lock: a waiting writer tries again this often, and must find it free.
SQLITE_RETRY_S = 0.1


class Command(BaseCommand):
    help = "Grant the medals that the recorded games deserve, without announcing them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--group", type=int, metavar="ID", help="default: every group")

    def handle(self, *args: str, group: int | None, **options: Any) -> None:
        groups = Group.objects.all() if group is None else Group.objects.filter(pk=group)
        if group is not None and not groups:
            raise CommandError(f"There is no group {group}.")
        for each in groups.order_by("pk"):
            self.stdout.write(f"Group {each.pk} ({each})")
            self.backfill(each)

    def backfill(self, group: Group) -> None:
        games, before = granting.finished_games(group).count(), group.medal_grants.count()

        def report(done: int) -> None:
            if done % REPORT_EVERY == 0 or done == games:
                self.stdout.write(f"  {done}/{games} games")
            if done < games and connection.vendor == "sqlite":
                time.sleep(SQLITE_RETRY_S)

        try:
            granting.backfill(group, progress=report)
        except granting.GameRunningError:
            self.stdout.write("  It is playing. The server will do the rest after that game.")
        self.stdout.write(f"  New medals: {group.medal_grants.count() - before}")
