from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from config import backups


class Command(BaseCommand):
    help = "Restore a backup into an empty database and DATA_DIR."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("archive", type=Path)

    def handle(self, *args: str, archive: Path, **options: Any) -> None:
        try:
            backups.restore(archive)
        except (backups.BackupError, OSError) as error:
            raise CommandError(error) from None
        self.stdout.write(f"Restored from {archive}")
