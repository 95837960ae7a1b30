from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from config import backups


class Command(BaseCommand):
    help = "Write the database and DATA_DIR to one archive. Safe while serve runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("archive", type=Path)

    def handle(self, *args: str, archive: Path, **options: Any) -> None:
        try:
            backups.back_up(archive)
        except (backups.BackupError, OSError) as error:
            raise CommandError(error) from None
        self.stdout.write(f"Backed up to {archive}")
