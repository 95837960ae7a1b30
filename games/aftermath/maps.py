"""A round's map: drawn on the slow cluster, sent only while it is news, and then deleted."""

import logging
from datetime import datetime, timedelta
from pathlib import PurePosixPath

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone, translation

from bot import outbox
from bot.durations import Clock
from bot.text import distance
from games import disclosure, modes
from games.messages import results as messages
from games.models import Game, Phase, Round
from geo.maps import Evidence, Guess, Scene

logger = logging.getLogger(__name__)

FOLDER = "maps"
# Real time, since it is drawing and uploading that take it.
LIFE = timedelta(minutes=2)


def send_map(round_id: int, *, clock: Clock = timezone.now) -> None:
    round_ = Round.objects.select_related("game__group").filter(pk=round_id).first()
    if not round_ or not _wanted_until(round_, now=clock()):
        return
    with translation.override(round_.game.settings["language"]):
        view = disclosure.view_of(round_)
        try:
            evidence = modes.of(round_.game).map_evidence(round_)
            jpeg = _draw(view, round_.game.settings["language"], evidence)
            default_storage.delete(_file_name(round_id))
            default_storage.save(_file_name(round_id), ContentFile(jpeg))
        except Exception:
            logger.exception("%s goes without its map", round_)
            return
        _post(round_id, messages.map_caption(view), clock)


def discard_map(round_id: int, **_outcome: object) -> None:
    default_storage.delete(_file_name(round_id))


def discard_stale_maps(now: datetime) -> None:
    """Delete the stored maps that never reached the courier, or that it never finished with."""
    try:
        _folders, names = default_storage.listdir(FOLDER)
    except FileNotFoundError:
        return
    stems = (PurePosixPath(name).stem for name in names)
    stored = {int(stem) for stem in stems if stem.isdecimal()}
    fresh = Round.objects.filter(pk__in=stored, closed_at__gt=now - LIFE)
    for round_id in stored - set(fresh.values_list("pk", flat=True)):
        discard_map(round_id)


def _draw(view: disclosure.RoundView, language: str, evidence: Evidence | None) -> bytes:
    # Imported here, to keep numpy out of every process but the one that draws.
    from geo.maps import picture

    assert view.answer
    seats = sorted(result.participant_id for result in view.answer.results)
    guesses = [
        Guess(result.participant.name, point, result.distance_m, seats.index(result.participant_id))
        for result in view.answer.results
        if result.distance_m is not None
        and (point := result.best_guess and result.best_guess.point)
    ]
    scene = Scene(view.answer.point, view.answer.place, view.sighting, guesses, language, evidence)
    return picture.draw(scene, write_distance=distance).jpeg


@transaction.atomic
def _post(round_id: int, caption: str, clock: Clock) -> None:
    # Under the game's lock the next photo is either queued already, or will be queued after this.
    game = Game.objects.select_for_update(of=["self"]).get(rounds=round_id)
    round_ = game.rounds.get(pk=round_id)
    until = _wanted_until(round_, now=clock())
    if not until:
        return
    row = outbox.send_photo(
        game.address.silently(),
        stored_as=_file_name(round_id),
        caption=caption,
        then=outbox.Then(discard_map, round_id),
    )
    row.expires_at = until
    row.save(update_fields=["expires_at"])
    round_.map_queued = True
    round_.save(update_fields=["map_queued"])


def _wanted_until(round_: Round, *, now: datetime) -> datetime | None:
    """None once the map has been queued, or the group has moved on."""
    game = round_.game
    later_rounds = Round.objects.filter(game__group=game.group_id, pk__gt=round_.pk)
    is_over = game.outcome_message_id or game.phase == Phase.ABORTED
    if round_.map_queued or is_over or later_rounds.exists():
        return None
    assert round_.closed_at
    until = min(filter(None, [round_.closed_at + LIFE, game.due_at, game.outcome_due_at]))
    return until if now < until else None


def _file_name(round_id: int) -> str:
    return f"{FOLDER}/{round_id}.jpg"
