"""/banco, and withdrawing a photo."""

from django.utils.translation import gettext_lazy as _

from bot import routing
from bot import selectors as people
from bot.context import Context, Toast
from bot.keyboards import Keyboard
from bot.messages import no_known_group
from bot.models import Group, Player
from bot.routing import Where
from photobank import selectors
from photobank.messages import conversation
from photobank.services import bank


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


@routing.button("withdraw", Where.PRIVATE)
def withdraw(context: Context, photo_id: int) -> None:
    bank.withdraw(player=context.player, photo_id=photo_id, now=context.now)
    context.edit(conversation.withdrawn())


@routing.button("unlist", Where.PRIVATE)
def withdraw_from_list(context: Context, photo_id: int) -> Toast:
    photo = bank.withdraw(player=context.player, photo_id=photo_id, now=context.now)
    text, buttons = _listing(photo.group, context.player)
    context.edit(text, buttons=buttons)
    return Toast(conversation.withdrawn())


def _listing(group: Group, player: Player) -> tuple[str, Keyboard]:
    photos = selectors.unplayed(group).filter(source=player).defer("fingerprint").order_by("pk")
    return conversation.listing(group, list(photos), selectors.share(group, player))
