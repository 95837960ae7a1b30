from collections.abc import Sequence

from babel.dates import format_date
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.keyboards import Button, Keyboard, button, grid
from bot.messages import no_known_group
from bot.models import Group
from bot.text import fill, lines, paragraphs, shorten
from geo import atlas
from geo.points import Point
from photobank.models import Photo, Upload
from photobank.pins import Claim
from photobank.selectors import Share

NO_BUTTONS: Keyboard = ()
MOST_CHOICES = 20
# Fifty lines must fit in one message.
LISTED_PLACE_LENGTH = 55


def needs_group() -> str:
    return paragraphs(no_known_group(), _("I'll hold on to your photo until then."))


def which_bank(upload: Upload, groups: Sequence[Group]) -> tuple[str, Keyboard]:
    text = _("Which group are these photos for?") if upload.album else _("Which group is it for?")
    return text, grid(button(group.title, "bank", upload.pk, group.pk) for group in groups)


def bank_chosen(group: Group) -> str:
    return fill(_("For «{group}». One moment…"), group=group.title)


def accepted(photo: Photo, place: str, share: Share) -> tuple[str, Keyboard]:
    text = lines(
        fill(
            _("✅ In the bank of «{group}»: <b>{place}</b>."), group=photo.group.title, place=place
        ),
        _share(share),
    )
    return text, [[button(_("🗑 Withdraw it"), "withdraw", photo.pk)]]


def check_the_pin() -> str:
    return _("Check that it was taken here")


def withdrawn() -> str:
    return _("🗑 Photo withdrawn.")


def listing(group: Group, photos: Sequence[Photo], share: Share) -> tuple[str, Keyboard]:
    if not photos:
        empty = _("You have no unplayed photos in «{group}». Send me some, as files!")
        return fill(empty, group=group.title), NO_BUTTONS
    numbered = list(enumerate(photos, start=1))
    text = paragraphs(
        lines(fill(_("📷 <b>Your photos in «{group}»</b>"), group=group.title), _share(share)),
        lines(*(f"{number}. {described(photo, group.language)}" for number, photo in numbered)),
    )
    buttons = (
        button(_("🗑 Withdraw {number}").format(number=number), "unlist", photo.pk)
        for number, photo in numbered
    )
    return text, grid(buttons, columns=3)


def offer_to_place(upload: Upload, refusal: str) -> tuple[str, Keyboard]:
    text = paragraphs(refusal, _("If you know where it was taken, you can place it with a pin."))
    return text, [[button(_("📍 Place it"), "place", upload.pk), _discard(upload)]]


def send_the_pin(upload: Upload) -> tuple[str, Keyboard]:
    text = _("Send me a pin on the exact spot (📎 › Location), or type its coordinates.")
    return text, [[_discard(upload)]]


def discarded() -> str:
    return _("Photo discarded.")


def place_label(upload: Upload) -> str:
    return _("Place {file}").format(file=upload.file_name or _("the photo"))


def which_use(claims: Sequence[Claim], point: Point) -> tuple[str, Keyboard]:
    position = f"{point.lat:.6f}", f"{point.lon:.6f}"
    buttons = (button(claim.label, "pin", claim.use, claim.key, *position) for claim in claims)
    return _("What is this pin for?"), grid(buttons)[-MOST_CHOICES:]


def no_use_for_a_pin() -> str:
    return _("I have no photo to place with that. If it's a guess, send it to the group.")


def needs_a_plain_pin() -> str:
    return _("I need a fixed pin (📎 › Location), or coordinates like 40.4168, -3.7038.")


def posted_in_group(group: Group) -> str:
    what_happened = (
        _("🙈 I deleted a file from «{group}»: it showed everyone where it was taken.")
        if group.bot_may_delete
        else _("🙈 A file in «{group}» shows everyone where it was taken. Better delete it.")
    )
    advice = _("To put it in the bank, send it to me in private, as a file.")
    return lines(fill(what_happened, group=group.title), advice)


def _share(share: Share) -> str:
    if share.total == 1:
        return _("It's the bank's only photo.")
    return ngettext(
        "{own} of the bank's {total} photos is yours.",
        "{own} of the bank's {total} photos are yours.",
        share.own,
    ).format(own=share.own, total=share.total)


def described(photo: Photo, language: str) -> str:
    place = shorten(atlas.place_label(photo.point, language), LISTED_PLACE_LENGTH)
    if not photo.taken_date:
        return place
    return f"{place} · {format_date(photo.taken_date, locale=language)}"


def _discard(upload: Upload) -> Button:
    return button(_("Discard"), "discard", upload.pk)
