"""A photo's row of two buttons.

A message keeps its rows whatever is pressed, and each row keeps two buttons: the right one takes
the photo away, and the left one brings it back. So a second tap finds nothing that does harm.
"""

from django.utils.translation import gettext as _

from bot.keyboards import Button, button
from photobank.models import Photo, Upload

PHOTO_ACTIONS = {"where", "unlist", "relist"}


def for_photo(photo: Photo, number: int) -> list[Button]:
    if photo.state == Photo.State.WITHDRAWN:
        return [_undo("relist", photo.pk, number), _label(_("Withdrawn"))]
    check = button(_("📍 See {number}").format(number=number), "where", photo.pk)
    if photo.state != Photo.State.UNPLAYED:
        return [check, _label(_("Not in the bank"))]
    return [check, button(_("🗑 Withdraw {number}").format(number=number), "unlist", photo.pk)]


def for_offer(upload: Upload, state: str, number: int | None = None) -> list[Button]:
    """The buttons for a file that may be placed by hand.

    `number` is the file's place in an album.
    """
    if state == Upload.State.DISCARDED:
        return [_undo("place", upload.pk, number), _label(_("Discarded"))]
    if number:
        place, discard = _("📍 Place {number}"), _("Discard {number}")
    else:
        waiting = state == Upload.State.PICKED
        place, discard = _("⏳ Awaiting a pin") if waiting else _("📍 Place it"), _("Discard")
    return [
        button(place.format(number=number), "place", upload.pk),
        button(discard.format(number=number), "discard", upload.pk),
    ]


def _undo(action: str, key: int, number: int | None) -> Button:
    label = _("↩️ Undo")
    return button(f"{label} {number}" if number else label, action, key)


def _label(text: str) -> Button:
    return button(text, "gone")
