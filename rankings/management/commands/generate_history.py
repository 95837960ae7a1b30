from argparse import ArgumentParser, ArgumentTypeError
from datetime import UTC, date, datetime, time
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import transaction
from django.utils import timezone

from bot.models import Group
from rankings import history


def count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number, zero or more")
    return int(text)


def day(text: str) -> datetime:
    return datetime.combine(date.fromisoformat(text), time(), UTC)


class Command(BaseCommand):
    help = "Make up a group's past games, for a demo or a benchmark."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--games", type=count, default=200, help="default: 200")
        add("--seed", type=int, default=1, help="default: 1")
        who = parser.add_mutually_exclusive_group()
        who.add_argument("--players", type=count, default=12, help="of a new group; default: 12")
        who.add_argument("--group", type=int, metavar="ID", help="one that has never played")
        add("--until", type=day, metavar="YYYY-MM-DD", help="default: now")
        add("--days", type=count, help="that the history spans; default: by its size")
        add("--unplayed", type=count, default=0, help="photos to leave in the bank")
        add("--no-pictures", action="store_true", help="write no image files")

    @transaction.atomic
    def handle(self, *args: str, **options: Any) -> None:
        if options["group"] is None:
            group = history.new_group(players=options["players"])
        elif found := Group.objects.filter(pk=options["group"]).first():
            group = found
        else:
            raise CommandError(f"There is no group {options['group']}.")
        try:
            history.generate(
                group,
                games=options["games"],
                seed=options["seed"],
                until=options["until"] or timezone.now(),
                days=options["days"],
                unplayed=options["unplayed"],
                pictures=not options["no_pictures"],
                progress=lambda done: self.stdout.write(f"{done}/{options['games']} games"),
            )
        except (ValueError, OverflowError) as error:
            raise CommandError(error) from None
        self.stdout.write(f"Group {group.pk} ({group}) has its history.")
