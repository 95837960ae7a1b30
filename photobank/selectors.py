from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet

from bot.durations import scaled
from bot.models import Group, Player
from photobank import imaging
from photobank.candidate import Candidate
from photobank.models import Photo, Upload

# How long a file waits for its sender to choose a group or to send a pin.
UPLOAD_PATIENCE_S = 3600


class Share(NamedTuple):
    own: int
    total: int


def unplayed(group: Group) -> QuerySet[Photo]:
    return Photo.objects.filter(group=group, state=Photo.State.UNPLAYED)


def share(group: Group, player: Player) -> Share:
    counts = unplayed(group).aggregate(own=Count("pk", Q(source=player)), total=Count("pk"))
    return Share(**counts)


def candidates(group: Group, *, hand_placed: bool) -> list[Candidate]:
    photos = unplayed(group) if hand_placed else unplayed(group).filter(placed_by_hand=False)
    sources: dict[int, int] = {}
    insiders: dict[int, set[int]] = defaultdict(set)
    for pk, source_id, admin_id in photos.values_list("pk", "source_id", "revealed_to"):
        sources[pk] = source_id
        insiders[pk] |= {source_id, admin_id} if admin_id else {source_id}
    return [Candidate(pk, sources[pk], frozenset(insiders[pk])) for pk in sorted(sources)]


def has_same_file(group: Group, sha256: str) -> bool:
    return _taken(group).filter(sha256=sha256).exists()


def has_same_picture(group: Group, fingerprint: bytes, *, after_id: int = 0) -> bool:
    known = _taken(group).filter(pk__gt=after_id).values_list("fingerprint", flat=True)
    return any(imaging.same_picture(bytes(other), fingerprint) for other in known)


def open_uploads(player: Player, *states: Upload.State, now: datetime) -> QuerySet[Upload]:
    recent = player.uploads.filter(changed_at__gt=now - scaled(UPLOAD_PATIENCE_S))
    return recent.filter(state__in=states).order_by("pk")


def album_of(upload: Upload) -> QuerySet[Upload]:
    """Its album's files, in the order that the chat shows them."""
    return Upload.objects.filter(player=upload.player_id, album=upload.album).order_by("message_id")


def _taken(group: Group) -> QuerySet[Photo]:
    return Photo.objects.filter(group=group, file_missing=False).exclude(
        state=Photo.State.WITHDRAWN
    )
