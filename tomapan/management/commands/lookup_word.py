import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from tomapan.dictionaries.categories import CATEGORIES, LETTERS
from tomapan.dictionaries.folding import fold
from tomapan.dictionaries.lookup import Lookup


class Command(BaseCommand):
    help = "Say which entry of Tomapan's dictionaries each word names, as a line of JSON each."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("category", type=fold, choices=CATEGORIES)
        parser.add_argument("words", nargs="+", metavar="WORD")
        parser.add_argument(
            "--letter",
            type=lambda letter: fold(letter).upper(),
            choices=LETTERS,
            metavar="LETTER",
            help="judge as in a round with this letter",
        )

    def handle(self, *args: str, **options: Any) -> None:
        lookup = Lookup(options["category"])
        is_utf8 = (self.stdout.encoding or "utf-8").lower() == "utf-8"
        for word in options["words"]:
            entry = lookup.find(word, options["letter"])
            line = {
                # Bytes that are not text would stop the printing.
                "word": word.encode(errors="replace").decode(),
                "entry": entry.id if entry else None,
                "name": entry.name if entry else None,
            }
            self.stdout.write(json.dumps(line, ensure_ascii=not is_utf8))
