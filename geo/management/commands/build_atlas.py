from argparse import ArgumentParser
from dataclasses import fields
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from geo.atlas.archive import DATA_DIR
from geo.builder.sources import SourceError, Sources


class Command(BaseCommand):
    help = "Rebuild the atlas from its source packages. See docs/atlas.md."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        for field in fields(Sources):
            option = "--" + field.name.replace("_", "-")
            parser.add_argument(option, type=Path, required=True, metavar="FOLDER")
        parser.add_argument("--output", type=Path, default=DATA_DIR, metavar="FOLDER")

    def handle(self, *args: str, **options: Any) -> None:
        try:
            from geo.builder.build import build
        except ModuleNotFoundError as error:
            raise CommandError(f"{error}: install requirements-data.txt") from error
        sources = Sources(**{field.name: options[field.name] for field in fields(Sources)})
        try:
            # Nothing is written until all is built, so a failure leaves the atlas whole.
            files = dict(build(sources))
        except SourceError as error:
            raise CommandError(str(error)) from error
        options["output"].mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            # Replacing, not overwriting, spares any running process that has the file mapped.
            draft = options["output"] / f"{name}.new"
            draft.write_bytes(content)
            draft.replace(options["output"] / name)
            self.stdout.write(f"{name}: {len(content):,} bytes")
