"""What is left behind when a worker dies at the wrong moment."""

from datetime import datetime

from rankings.models import Export
from rankings.privacy import export
from rankings.services import awards


def prune(now: datetime) -> None:
    for stale in Export.objects.filter(asked_at__lt=now - 4 * export.LIFE):
        stale.file.delete(save=False)
        stale.delete()
    awards.set_timer(now)
