"""Judging a queued file against the bank's criteria. The slow part holds no lock."""

import hashlib
from datetime import datetime

from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import Max
from django.utils.html import conditional_escape

from bot import locks, outbox, questions
from bot.models import Group, Membership
from bot.services import roster
from geo import atlas
from photobank import bars, imaging, selectors, signals
from photobank.messages import conversation, refusals
from photobank.models import UNPLAYED_PER_PLAYER, Photo, Upload
from photobank.services import albums


class Refused(Exception):  # noqa: N818
    def __init__(self, text: str, *, can_be_placed: bool = False) -> None:
        super().__init__(text)
        self.text = text
        self.can_be_placed = can_be_placed


def admit(upload: Upload, group: Group, *, now: datetime) -> None:
    """Put the file in the bank and say so, or raise `Refused`."""
    _check_membership(upload, group, now)
    _check_bar(upload, group)
    _check_room(upload, group)
    newest_id = Photo.objects.aggregate(id=Max("pk", default=0))["id"]
    photo, jpeg = _examine(upload, group, _download(upload), now)
    place = atlas.place_label(photo.point, group.language)

    photo.image.save("photo.jpg", ContentFile(jpeg), save=False)
    try:
        _store(upload, photo, place=place, compared_up_to=newest_id, now=now)
    finally:
        if not Photo.objects.filter(pk=photo.pk or 0).exists():
            photo.image.delete(save=False)


@transaction.atomic
def refuse(upload: Upload, refusal: Refused, *, now: datetime) -> None:
    state = Upload.State.OFFERED if refusal.can_be_placed else Upload.State.DONE
    if _settle(upload, state, now):
        text, buttons = refusal.text, conversation.NO_BUTTONS
        if refusal.can_be_placed:
            # The next pin may be for this file, so it is no longer surely for one picked before.
            upload.player.uploads.filter(state=Upload.State.PICKED).update(state=state)
            text, buttons = conversation.offer_to_place(upload, refusal.text)
        if upload.album:
            Upload.objects.filter(pk=upload.pk).update(refusal=conditional_escape(refusal.text))
            albums.report(upload)
        if _answered_alone(upload):
            to_sender = outbox.private(upload.player, reply_to=upload.message_id)
            outbox.send(to_sender, text, buttons=buttons)


def _answered_alone(upload: Upload) -> bool:
    """An album's summary speaks for its files, but a pin deserves an answer of its own."""
    return not upload.album or upload.pin is not None


def _check_membership(upload: Upload, group: Group, now: datetime) -> None:
    if answer := questions.standing(group.chat_id, upload.player.telegram_id).result():
        with transaction.atomic():
            roster.record_answer(group.chat_id, answer, now=now)
    if not Membership.objects.filter(group=group, player=upload.player, present=True).exists():
        raise Refused(refusals.not_a_member(group))


def _check_bar(upload: Upload, group: Group) -> None:
    if bars.barred(group, [upload.player]):
        raise Refused(refusals.barred(group))


def _check_room(upload: Upload, group: Group) -> None:
    if selectors.share(group, upload.player).own >= UNPLAYED_PER_PLAYER:
        raise Refused(refusals.no_room(group))


def _download(upload: Upload) -> bytes:
    try:
        return questions.download(upload.file_id, max_bytes=imaging.MAX_BYTES)
    except questions.FileTooBigError:
        raise Refused(refusals.fault(imaging.Fault.TOO_HEAVY)) from None
    except questions.DownloadError:
        raise Refused(refusals.not_fetched()) from None


def _examine(upload: Upload, group: Group, data: bytes, now: datetime) -> tuple[Photo, bytes]:
    sha256 = hashlib.sha256(data).hexdigest()
    if selectors.has_same_file(group, sha256):
        raise Refused(refusals.not_new(group))

    found = imaging.inspect(data)
    unplaced = found.fault in {imaging.Fault.NO_POSITION, imaging.Fault.BLANKED_POSITION}
    point = upload.pin if unplaced else found.point
    if found.fault and not (unplaced and point):
        can_be_placed = unplaced and group.hand_placed_photos
        raise Refused(_explain(found.fault, upload, data), can_be_placed=can_be_placed)
    assert point

    try:
        published = imaging.publish(data)
    except imaging.Unusable as error:
        raise Refused(refusals.fault(error.fault)) from None
    if selectors.has_same_picture(group, published.fingerprint):
        raise Refused(refusals.not_new(group))

    photo = Photo(
        group=group,
        source=upload.player,
        added_at=now,
        sha256=sha256,
        fingerprint=published.fingerprint,
        lat=point.lat,
        lon=point.lon,
        altitude_m=None if unplaced else found.altitude_m,
        placed_by_hand=unplaced,
        taken_date=found.taken_at.date() if found.taken_at else None,
        taken_time=found.taken_at.time() if found.taken_at else None,
    )
    return photo, published.jpeg


def _explain(fault: imaging.Fault, upload: Upload, data: bytes) -> str:
    if upload.compressed and fault is imaging.Fault.NO_POSITION:
        return refusals.compressed()
    if fault is imaging.Fault.NOT_A_PICTURE and (unread := imaging.unread_format(data)):
        return refusals.unread(unread)
    return refusals.fault(fault)


@transaction.atomic
def _store(upload: Upload, photo: Photo, *, place: str, compared_up_to: int, now: datetime) -> None:
    # Another worker may have stored the same picture, or the fiftieth, while we decoded this one.
    group = locks.lock_group_and_game(photo.group_id)
    if not _settle(upload, Upload.State.DONE, now):
        return
    _check_bar(upload, group)
    _check_room(upload, group)
    if selectors.has_same_picture(group, bytes(photo.fingerprint), after_id=compared_up_to):
        raise Refused(refusals.not_new(group))
    photo.save()
    if upload.album:
        Upload.objects.filter(pk=upload.pk).update(photo=photo, refusal="")
        albums.report(upload)
    if _answered_alone(upload):
        _confirm(upload, photo, place)
    signals.bank_changed.send(Photo, group=group, now=now)


def _confirm(upload: Upload, photo: Photo, place: str) -> None:
    text, buttons = conversation.accepted(photo, place, selectors.share(photo.group, upload.player))
    to_sender = outbox.private(upload.player, reply_to=upload.message_id)
    subtitle = conversation.check_the_pin()
    outbox.send_pin(to_sender, lat=photo.lat, lon=photo.lon, title=place, subtitle=subtitle)
    outbox.send(outbox.private(upload.player), text, buttons=buttons)


def _settle(upload: Upload, state: Upload.State, now: datetime) -> bool:
    """False if another run of the same job got there first."""
    queued = Upload.objects.filter(pk=upload.pk, state=Upload.State.QUEUED)
    return bool(queued.update(state=state, changed_at=now, pin_lat=None, pin_lon=None))
