"""Photos leaving and re-entering the bank. Each change is one conditional statement, so a draw
and a withdrawal cannot both get the same photo.
"""

from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from bot import jobs, locks
from bot.context import Refusal, StaleButton
from bot.durations import Clock, scaled
from bot.models import Player
from photobank import bars, selectors, signals
from photobank.messages import refusals
from photobank.models import UNDO_S, UNPLAYED_PER_PLAYER, Photo

State = Photo.State


def take(photo_id: int) -> bool:
    return _move(photo_id, State.UNPLAYED, State.PLAYED)


def put_back(photo_id: int) -> bool:
    # If it was removed on its way to the group, undoing that must find it unplayed.
    removed = Photo.objects.filter(pk=photo_id, state=State.REMOVED, removed_from=State.PLAYED)
    removed.update(removed_from=State.UNPLAYED)
    return _move(photo_id, State.PLAYED, State.UNPLAYED)


def retire(photo_id: int) -> None:
    """Take a photo out of play for good, even if an administrator has returned it to the bank."""
    photo = Photo.objects.filter(pk=photo_id).exclude(state=State.WITHDRAWN)
    photo.exclude(state=State.REMOVED).update(state=State.RETIRED)
    photo.filter(state=State.REMOVED).update(removed_from=State.RETIRED)


def withdraw(*, player: Player, photo_id: int, now: datetime) -> Photo:
    """Take a player's unplayed photo out of the bank.

    Its picture and position are kept only for as long as this can be undone.
    """
    photo = _own_photo_under_lock(player, photo_id)
    if photo.state == State.WITHDRAWN:
        raise Refusal(_("You have already withdrawn that photo."))
    if photo.file_missing:
        raise Refusal(_("That photo is no longer in the bank."))
    if photo.state == State.REMOVED:
        raise Refusal(_("An administrator has already taken that photo out of the bank."))
    if not _move(photo.pk, State.UNPLAYED, State.WITHDRAWN):
        raise Refusal(_("That photo has been played, so it can't be withdrawn."))
    Photo.objects.filter(pk=photo.pk).update(withdrawn_at=now)
    jobs.run_slowly_at(now + scaled(UNDO_S), forget_withdrawn)
    signals.bank_changed.send(Photo, group=photo.group, now=now)
    return photo


def undo_withdrawal(*, player: Player, photo_id: int, now: datetime) -> Photo:
    """Put a withdrawn photo back.

    It must pass what a new photo would: the bank may have changed meanwhile.
    """
    photo = _own_photo_under_lock(player, photo_id)
    group = photo.group
    if photo.state != State.WITHDRAWN:
        return photo
    if bars.barred(group, [player]):
        raise Refusal(refusals.barred(group))
    if selectors.share(group, player).own >= UNPLAYED_PER_PLAYER:
        raise Refusal(refusals.no_room(group))
    if selectors.has_same_picture(group, bytes(photo.fingerprint)):
        raise Refusal(refusals.not_new(group))
    kept = Photo.objects.filter(pk=photo.pk, withdrawn_at__gt=now - scaled(UNDO_S))
    if not kept.update(state=State.UNPLAYED, withdrawn_at=None):
        raise Refusal(_("I have already deleted that photo. You can send it to me again."))
    signals.bank_changed.send(Photo, group=group, now=now)
    return photo


@transaction.atomic
def forget_withdrawn(*, clock: Clock = timezone.now) -> None:
    """Erase the picture and position of each withdrawal that can no longer be undone.

    Whoever withdraws a photo expects us not to keep it.
    """
    overdue = Photo.objects.filter(withdrawn_at__lte=clock() - scaled(UNDO_S))
    for photo in overdue.select_for_update():
        photo.image.delete(save=False)
        Photo.objects.filter(pk=photo.pk).update(
            image="", lat=0, lon=0, altitude_m=None, withdrawn_at=None
        )


def own_photo(player: Player, photo_id: int) -> Photo:
    if photo := player.photos.filter(pk=photo_id).select_related("group").first():
        return photo
    raise StaleButton


def _own_photo_under_lock(player: Player, photo_id: int) -> Photo:
    locks.lock_group_and_game(own_photo(player, photo_id).group_id)
    return own_photo(player, photo_id)


def _move(photo_id: int, before: Photo.State, after: Photo.State) -> bool:
    return bool(Photo.objects.filter(pk=photo_id, state=before).update(state=after))
