from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from tomapan.dictionaries.builder import word_lists
from tomapan.dictionaries.builder.records import SourceError, gather
from tomapan.dictionaries.categories import CATEGORIES
from tomapan.dictionaries.lookup import Lookup


class Command(BaseCommand):
    help = "Say how much of a word list Tomapan's dictionaries know, and what they lack."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")

    def handle(self, *args: str, **options: Any) -> None:
        try:
            records = gather("words", lambda: word_lists.read(options["files"]))
        except SourceError as error:
            raise CommandError(str(error)) from error
        for category in CATEGORIES:
            words = [name for each in records if each.category == category for name in each.names]
            if not words:
                continue
            lookup = Lookup(category)
            missing = [word for word in words if not lookup.find(word)]
            known = len(words) - len(missing)
            self.stdout.write(f"{category}: {known} of {len(words)} ({known / len(words):.1%})")
            if missing:
                self.stdout.write(f"  missing: {', '.join(missing)}")
