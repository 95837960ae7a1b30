"""Sending a player their data: a JSON document, and their photos in ZIP files."""

import io
import json
import logging
import zipfile
from collections.abc import Iterator
from datetime import datetime, timedelta

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.core.serializers.json import DjangoJSONEncoder
from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone, translation

from bot import jobs, outbox, selectors
from bot.context import Refusal
from bot.durations import Clock
from bot.models import Player
from rankings.messages import privacy as messages
from rankings.models import Export
from rankings.privacy import document
from rankings.privacy.files import delete_on_commit

logger = logging.getLogger(__name__)

# Telegram takes 50 MB, but the upload must also fit in the client's timeout.
VOLUME_BYTES = 20 * 2**20
# After this a file that has not gone is deleted, and a request that came to nothing is forgotten.
LIFE = timedelta(minutes=15)


def request(player: Player, *, now: datetime) -> None:
    if player.exports.filter(asked_at__gt=now - LIFE).exists():
        raise Refusal(messages.export_under_way())
    player.exports.filter(file="").delete()
    jobs.run_slowly(prepare, player.exports.create(asked_at=now).pk)


def prepare(request_id: int, *, clock: Clock = timezone.now) -> None:
    """Build a player's export and queue its files.

    The slow part holds no lock, so the player may have been erased by the end of it.
    """
    asked = Export.objects.filter(pk=request_id)
    if not (found := asked.select_related("player").first()):
        return
    player, files = found.player, dict[str, Export]()
    with translation.override(selectors.language_of(player)):
        try:
            for filename, content in _contents(player, clock()):
                files[filename] = Export(player=player, asked_at=found.asked_at)
                files[filename].file.save(filename, ContentFile(content), save=False)
            with transaction.atomic():
                if asked.delete()[0]:
                    _send(player, files, clock())
        except (OperationalError, InterfaceError):
            raise  # django-q runs the job again
        except Exception:
            logger.exception("%s could not be prepared", found)
            with transaction.atomic():
                if asked.delete()[0]:
                    outbox.tell(player, messages.export_failed())
        finally:
            for export in files.values():
                if not Export.objects.filter(pk=export.pk or 0).exists():
                    export.file.delete(save=False)


def discard(export_id: int, *, result: object, now: datetime) -> None:
    """Delete an export's file once the courier is done with it. A failure is told to the player."""
    export = Export.objects.select_related("player").filter(pk=export_id).first()
    if not export:
        return
    delete_on_commit(default_storage.delete, export.file.name or "")
    export.delete()
    if not result:
        with translation.override(selectors.language_of(export.player)):
            outbox.tell(export.player, messages.export_failed())


def _send(player: Player, files: dict[str, Export], now: datetime) -> None:
    for volume, (filename, export) in enumerate(files.items()):
        export.save()
        outbox.send_document(
            outbox.private(player),
            stored_as=export.file.name or "",
            filename=filename,
            caption=messages.your_photos(volume, len(files) - 1)
            if volume
            else messages.your_data(),
            then=outbox.Then(discard, export.pk),
            expires_at=now + LIFE,
        )


def _contents(player: Player, now: datetime) -> Iterator[tuple[str, bytes]]:
    data = document.describe(player, now=now)
    text = json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
    yield "topos.json", text.encode()
    for number, pictures in enumerate(_volumes(player), start=1):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for path, jpeg in pictures.items():
                archive.writestr(path, jpeg)
        yield f"topos-photos-{number}.zip", packed.getvalue()


def _volumes(player: Player) -> Iterator[dict[str, bytes]]:
    pictures: dict[str, bytes] = {}
    for pk, name in player.photos.exclude(image="").order_by("pk").values_list("pk", "image"):
        try:
            with default_storage.open(name) as file:
                jpeg = file.read()
        except FileNotFoundError:
            continue  # withdrawn a moment ago
        if pictures and len(jpeg) + sum(map(len, pictures.values())) > VOLUME_BYTES:
            yield pictures
            pictures = {}
        pictures[document.photo_path(pk)] = jpeg
    if pictures:
        yield pictures
