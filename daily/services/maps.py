"""A reveal's map: drawn on the slow cluster, sent after the results, and then deleted."""

import logging
from datetime import datetime, timedelta

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone, translation

from bot import jobs, outbox
from bot.durations import Clock
from bot.text import distance
from daily import disclosure, selectors
from daily.messages import evening as messages
from daily.rules import limits
from geo.maps import Guess, Scene

logger = logging.getLogger(__name__)

FOLDER = "daily-maps"
LIFE = timedelta(hours=1)
KEPT = timedelta(days=1)


def order(daily_id: int) -> None:
    """Queue the drawing of a reveal's map.

    All groups' maps share one turn in a lane, so that a live game's never waits for them.
    """
    jobs.run_in_turn(send_map, daily_id, lane=jobs.SCREENING, turn_of=0)


def send_map(daily_id: int, *, clock: Clock = timezone.now) -> None:
    wanted = selectors.revealed().filter(
        pk=daily_id, map_queued=False, closed_at__gt=clock() - LIFE, group__bot_is_member=True
    )
    if not (daily := wanted.first()):
        return
    with translation.override(daily.group.language):
        view = disclosure.view_of(daily)
        try:
            jpeg = _draw(view, daily.group.language)
            discard_map(daily_id)
            default_storage.save(file_name(daily_id), ContentFile(jpeg))
        except Exception:
            logger.exception("%s goes without its map", daily)
            return
        with transaction.atomic():
            if wanted.update(map_queued=True):  # unless someone on it has been erased meanwhile
                outbox.send_photo(
                    daily.address.silently(),
                    stored_as=file_name(daily_id),
                    caption=messages.map_caption(view),
                    then=outbox.Then(discard_map, daily_id),
                )


def discard_map(daily_id: int, **_outcome: object) -> None:
    default_storage.delete(file_name(daily_id))


def discard_stale_maps(now: datetime) -> None:
    """Delete the stored maps that were never sent. Each is given a day, for outages."""
    try:
        _folders, names = default_storage.listdir(FOLDER)
    except FileNotFoundError:
        return
    fresh = selectors.revealed().filter(closed_at__gt=now - KEPT)
    kept = set(map(file_name, fresh.values_list("pk", flat=True)))
    for name in {f"{FOLDER}/{name}" for name in names} - kept:
        default_storage.delete(name)


def file_name(daily_id: int) -> str:
    return f"{FOLDER}/{daily_id}.jpg"


def _draw(view: disclosure.View, language: str) -> bytes:
    # Imported here, to keep numpy out of every process but the one that draws.
    from geo.maps import picture

    assert view.answer
    nearest = view.answer.results[: limits.GUESSES_ON_THE_MAP]
    guesses = [Guess(each.name, each.point, each.distance_m) for each in nearest if each.point]
    scene = Scene(view.answer.point, view.answer.place, view.sighting, guesses, language)
    return picture.draw(scene, write_distance=distance).jpeg
