import json
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from geo.atlas import country_at, place_label
from geo.parsing import read_text


class Command(BaseCommand):
    help = "Print how each text would be read as a guess, as a line of JSON. Uses no network."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("texts", nargs="+", metavar="TEXT", help="put -- before the first")

    def handle(self, *args: str, **options: Any) -> None:
        for text in options["texts"]:
            reading = read_text(text)
            point = reading.point
            verdict = {
                "kind": reading.kind,
                "lat": point.lat if point else None,
                "lon": point.lon if point else None,
                "country": country_at(point) if point else None,
                "place": place_label(point, settings.LANGUAGE_CODE) if point else None,
            }
            self.stdout.write(json.dumps(verdict, ensure_ascii=False))
