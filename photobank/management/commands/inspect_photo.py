import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from photobank import imaging


class Command(BaseCommand):
    help = "Print what the photo bank makes of each file, as one line of JSON."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")

    def handle(self, *args: Any, files: list[str], **options: Any) -> None:
        for name in files:
            self.stdout.write(json.dumps({"file": name, **_verdict(self._read(name))}))

    def _read(self, name: str) -> bytes:
        """What cannot be read is judged as an empty file, with the cause on stderr."""
        try:
            with Path(name).open("rb") as file:
                return file.read(imaging.MAX_BYTES + 1)  # enough to tell that it is too heavy
        except OSError as error:
            self.stderr.write(f"{name}: {error.strerror}")
            return b""


def _verdict(data: bytes) -> dict[str, object]:
    inspection = imaging.inspect(data)
    fault = inspection.fault or _decoding_fault(data)
    point, taken_at = inspection.point, inspection.taken_at
    return {
        "accepted": fault is None,
        "reason": fault,
        "lat": round(point.lat, 7) if point else None,
        "lon": round(point.lon, 7) if point else None,
        "taken_at": taken_at.isoformat() if taken_at else None,
    }


def _decoding_fault(data: bytes) -> imaging.Fault | None:
    try:
        imaging.publish(data)
    except imaging.Unusable as refusal:
        return refusal.fault
    return None
