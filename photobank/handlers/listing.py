"""/banco, and checking, withdrawing and bringing back a photo."""

from django.utils.translation import gettext_lazy as _

from bot import outbox, routing
from bot import selectors as people
from bot.context import Context, StaleButton, Toast
from bot.keyboards import Keyboard
from bot.messages import no_known_group
from bot.models import Group, Player
from bot.routing import Where
from geo import atlas
from photobank import selectors
from photobank.messages import conversation, rows
from photobank.models import Photo
from photobank.services import albums, bank


@routing.command("banco", Where.PRIVATE, menu=_("Your unplayed photos"))
def list_photos(context: Context) -> None:
    player = context.player
    # Someone who has left a group can still take back what they gave it.
    given_to = Group.objects.filter(photos__source=player, photos__state="unplayed").distinct()
    groups = list(dict.fromkeys([*people.groups_of(player), *given_to]))
    for group in groups:
        text, buttons = _listing(group, player)
        context.reply(text, buttons=buttons)
    if not groups:
        context.reply(no_known_group())


@routing.button("where", Where.PRIVATE)
def show_place(context: Context, photo_id: int) -> None:
    photo = bank.own_photo(context.player, photo_id)
    if photo.state == Photo.State.WITHDRAWN:
        raise StaleButton
    place, subtitle = (
        atlas.place_label(photo.point, photo.group.language),
        conversation.check_the_pin(),
    )
    to_sender = outbox.private(context.player, reply_to=context.message.message_id)
    outbox.send_pin(to_sender, lat=photo.lat, lon=photo.lon, title=place, subtitle=subtitle)


@routing.button("withdraw", Where.PRIVATE)
def withdraw(context: Context, photo_id: int) -> Toast:
    photo = bank.withdraw(player=context.player, photo_id=photo_id, now=context.now)
    text, buttons = conversation.withdrawn_for_now(photo)
    context.edit(text, buttons=buttons)
    return Toast(conversation.how_to_undo())


@routing.button("restore", Where.PRIVATE)
def undo(context: Context, photo_id: int) -> None:
    """Put a withdrawn photo back in the bank.

    The button that withdraws does not come back, as it would be under the finger.
    """
    bank.undo_withdrawal(player=context.player, photo_id=photo_id, now=context.now)
    context.edit(conversation.back_in_the_bank())


@routing.button("unlist", Where.PRIVATE)
def withdraw_from_list(context: Context, photo_id: int) -> Toast:
    photo = bank.own_photo(context.player, photo_id)
    if photo.state != Photo.State.WITHDRAWN:
        bank.withdraw(player=context.player, photo_id=photo_id, now=context.now)
    _redraw(context, photo.group)
    return Toast(conversation.how_to_undo())


@routing.button("relist", Where.PRIVATE)
def undo_in_list(context: Context, photo_id: int) -> None:
    photo = bank.undo_withdrawal(player=context.player, photo_id=photo_id, now=context.now)
    _redraw(context, photo.group)


@routing.button("gone", Where.PRIVATE)
def press_label(context: Context) -> None:
    """Do nothing: this button only holds the place of the one that was there."""


def _redraw(context: Context, group: Group) -> None:
    """With the very photos that the message had, so that no number and no button moves."""
    player, message = context.player, context.message
    if upload := albums.summed_up_in(player, message.message_id):
        text, buttons = albums.summary(upload)
    else:
        parts = (data.partition(":") for data in message.button_data)
        ids = dict.fromkeys(int(pk) for action, _colon, pk in parts if action in rows.PHOTO_ACTIONS)
        own = player.photos.filter(group=group).defer("fingerprint").in_bulk(ids)
        photos = [own[pk] for pk in ids if pk in own]
        text, buttons = (
            conversation.listing(group, photos, selectors.share(group, player))
            if photos
            else _listing(group, player)
        )
    context.edit(text, buttons=buttons)


def _listing(group: Group, player: Player) -> tuple[str, Keyboard]:
    photos = selectors.unplayed(group).filter(source=player).defer("fingerprint").order_by("pk")
    return conversation.listing(group, list(photos), selectors.share(group, player))
