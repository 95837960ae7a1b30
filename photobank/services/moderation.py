"""What administrators do to a bank, inside a transaction. Each returns the photos it changed."""

from collections import defaultdict
from collections.abc import Callable, Collection
from datetime import datetime

from django.db.models import F
from django.utils import translation

from bot import locks, outbox
from bot.models import Group, Player
from photobank import bars, signals
from photobank.messages import moderation as messages
from photobank.messages import refusals
from photobank.models import Photo

State = Photo.State


def remove(*, group: Group, ids: Collection[int], reason: str, now: datetime) -> list[Photo]:
    """Take photos out of the bank, and tell their sources.

    The picture stays, so that this can be undone and the photo cannot be sent again.
    """
    changes = {"removed_from": F("state"), "state": State.REMOVED, "removal_reason": reason}
    photos = _change(group, ids, [State.UNPLAYED, State.PLAYED, State.RETIRED], changes, now)
    _tell_sources(group, photos, lambda own: messages.removed(group, own, reason))
    return photos


def restore(*, group: Group, ids: Collection[int], now: datetime) -> list[Photo]:
    """Undo the removal of photos, and tell their sources.

    Each becomes what it was, so no retired photo comes back into play.
    """
    changes = {"state": F("removed_from"), "removed_from": "", "removal_reason": ""}
    changes["file_missing"] = False
    photos = _change(group, ids, [State.REMOVED], changes, now)
    _tell_sources(group, photos, lambda own: messages.restored(group, own))
    return photos


def return_to_bank(*, group: Group, ids: Collection[int], now: datetime) -> list[Photo]:
    return _change(group, ids, [State.PLAYED], {"state": State.UNPLAYED}, now)


def set_barred(*, group: Group, player: Player, barred: bool) -> bool:
    """Bar a member from giving photos, or lift the bar; False if it was so already.

    Their photos stay: any change would show which are theirs.
    """
    if barred:
        changed = not bars.barred(group, [player]) and group.bars.get_or_create(player=player)[1]
    else:
        changed = bars.lift(group, player)
    if changed:
        with translation.override(group.language):
            outbox.tell(player, refusals.barred(group) if barred else messages.unbarred(group))
    return changed


def _change(
    group: Group,
    ids: Collection[int],
    before: list[Photo.State],
    changes: dict[str, object],
    now: datetime,
) -> list[Photo]:
    locks.lock_group_and_game(group.pk)
    rows = group.photos.filter(pk__in=ids, state__in=before).select_for_update(of=["self"])
    photos = list(rows.select_related("source").defer("fingerprint").order_by("key"))
    if group.photos.filter(pk__in=[photo.pk for photo in photos]).update(**changes):
        signals.bank_changed.send(Photo, group=group, now=now)
    return photos


def _tell_sources(group: Group, photos: list[Photo], write: Callable[[list[Photo]], str]) -> None:
    by_source = defaultdict(list)
    for photo in photos:
        by_source[photo.source].append(photo)
    with translation.override(group.language):
        for source, own in by_source.items():
            outbox.tell(source, write(own))
