from collections.abc import Sequence

from babel.dates import format_date
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.keyboards import Keyboard, button, grid
from bot.messages import no_known_group
from bot.models import Group
from bot.text import fill, lines, paragraphs, shorten
from geo import atlas
from geo.points import Point
from photobank.messages import rows
from photobank.models import UNDO_S, Photo, Upload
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
        own_share(share),
    )
    return text, [[button(_("🗑 Withdraw it"), "withdraw", photo.pk)]]


def check_the_pin() -> str:
    return _("Check that it was taken here")


def withdrawn() -> str:
    return _("🗑 Photo withdrawn.")


def withdrawn_for_now(photo: Photo) -> tuple[str, Keyboard]:
    return withdrawn(), [[button(_("↩️ Undo"), "restore", photo.pk)]]


def how_to_undo() -> str:
    text = _("🗑 Photo withdrawn. You can undo that for {minutes} minutes.")
    return text.format(minutes=UNDO_S // 60)


def back_in_the_bank() -> str:
    return _("↩️ The photo is back in the bank. /banco lists yours.")


def listing(group: Group, photos: Sequence[Photo], share: Share) -> tuple[str, Keyboard]:
    if not photos:
        empty = _("You have no unplayed photos in «{group}». Send me some, as files!")
        return fill(empty, group=group.title), NO_BUTTONS
    numbered = list(enumerate(photos, start=1))
    text = paragraphs(
        lines(fill(_("📷 <b>Your photos in «{group}»</b>"), group=group.title), own_share(share)),
        lines(*(list_item(photo, number, group.language) for number, photo in numbered)),
    )
    return text, [rows.for_photo(photo, number) for number, photo in numbered]


def list_item(photo: Photo, number: int, language: str) -> str:
    if photo.state != Photo.State.WITHDRAWN:
        return f"{number}. {described(photo, language)}"
    what = described(photo, language) if photo.withdrawn_at else _("Withdrawn")
    return fill("{number}. <s>{what}</s>", number=number, what=what)


def offer_to_place(upload: Upload, refusal: str) -> tuple[str, Keyboard]:
    text = paragraphs(refusal, _("If you know where it was taken, you can place it with a pin."))
    return text, [rows.for_offer(upload, Upload.State.OFFERED)]


def send_the_pin(upload: Upload) -> tuple[str, Keyboard]:
    text = _("Send me a pin on the exact spot (📎 › Location), or type its coordinates.")
    return text, [rows.for_offer(upload, Upload.State.PICKED)]


def discarded() -> str:
    return _("Photo discarded.")


def place_label(upload: Upload, number: int | None = None) -> str:
    """The label of the button that places a photo.

    `number` tells apart photos that have no name.
    """
    if number and not upload.file_name:
        return _("Place photo {number}").format(number=number)
    return _("Place {file}").format(file=upload.file_name or _("the photo"))


def which_use(claims: Sequence[Claim], point: Point) -> tuple[str, Keyboard]:
    position = f"{point.lat:.6f}", f"{point.lon:.6f}"
    buttons = (button(claim.label, "pin", claim.use, claim.key, *position) for claim in claims)
    return _("What is this pin for?"), grid(buttons)[-MOST_CHOICES:]


def no_use_for_a_pin() -> str:
    return _("I have no photo to place with that. If it's a guess, send it to the group.")


def needs_a_plain_pin() -> str:
    return _("I need a fixed pin (📎 › Location), or coordinates like 40.4168, -3.7038.")


def running_low(left: int) -> str:
    if not left:
        return _("📷 The bank is empty. Send me photos for the next game!")
    return ngettext(
        "📷 Only {count} photo is left in the bank. Send me more for the next game!",
        "📷 Only {count} photos are left in the bank. Send me more for the next game!",
        left,
    ).format(count=left)


def posted_in_group(group: Group) -> str:
    what_happened = (
        _("🙈 I deleted a file from «{group}»: it showed everyone where it was taken.")
        if group.bot_may_delete
        else _("🙈 A file in «{group}» shows everyone where it was taken. Better delete it.")
    )
    advice = _("To put it in the bank, send it to me in private, as a file.")
    return lines(fill(what_happened, group=group.title), advice)


def own_share(share: Share) -> str:
    if share.total == share.own == 1:
        return _("It's the bank's only photo.")
    if not share.own:
        return _("None of the bank's photos is yours now.")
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
