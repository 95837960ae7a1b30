from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from bot.models import Group
from rankings.services import awards, counting


class Command(BaseCommand):
    help = "Work out the totals and records again from the recorded games."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--group", type=int, metavar="ID", help="default: every group")

    def handle(self, *args: str, **options: Any) -> None:
        groups = Group.objects.order_by("pk")
        if options["group"] is not None and not (groups := groups.filter(pk=options["group"])):
            raise CommandError(f"There is no group {options['group']}.")
        for group in groups:
            self.stdout.write(f"Group {group.pk} ({group}): {counting.rebuild(group)} games")
        awards.set_timer(timezone.now())
