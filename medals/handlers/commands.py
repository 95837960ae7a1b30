"""/medallas and /vitrina. A page is about whoever asked for it, or last pressed its buttons."""

from collections.abc import Callable
from typing import TypeVar

from django.utils import translation
from django.utils.translation import gettext, gettext_lazy

from bot import routing, selectors
from bot.context import Context, Refusal, StaleButton
from bot.keyboards import Keyboard, button, grid
from bot.messages import no_known_group
from bot.models import Group, Player
from bot.routing import Where
from bot.text import fill, lines
from medals.catalogue import BY_KEY, Category
from medals.messages import album
from medals.messages import showcase as showcase_messages
from medals.selectors import collection
from medals.services import showcase

P = TypeVar("P", int, str)
Renderer = Callable[[Group, Player, P], tuple[str, Keyboard]]


@routing.command("medallas", Where.ANYWHERE, menu=gettext_lazy("Your medals"))
def show_album(context: Context) -> None:
    _open(context, "medals", _album, album.OVERVIEW)


@routing.button("medals", Where.ANYWHERE)
def turn_album(context: Context, group_id: int, page: str) -> None:
    if page not in {album.OVERVIEW, *Category.values}:
        raise StaleButton
    text, buttons = _page(context, _own_group(context, group_id), _album, page)
    context.edit(text, buttons=buttons)


@routing.command("vitrina", Where.PRIVATE, menu=gettext_lazy("Pick the medals on your profile"))
def show_picker(context: Context) -> None:
    _open(context, "showcase", _picker, 0)


@routing.button("showcase", Where.PRIVATE)
def turn_picker(context: Context, group_id: int, page: int) -> None:
    text, buttons = _page(context, _own_group(context, group_id), _picker, page)
    context.edit(text, buttons=buttons)


@routing.button("show", Where.PRIVATE)
def pick(context: Context, group_id: int, page: int, key: str, shown: bool) -> None:
    group = _own_group(context, group_id)
    with translation.override(group.language):
        showcase.place(group, context.player, key, shown=shown)
    turn_picker(context, group_id, page)


def _album(group: Group, player: Player, page: str) -> tuple[str, Keyboard]:
    entries, buttons = collection.album(group, player), album.buttons(group, page)
    if page == album.OVERVIEW:
        return album.overview(player, entries), buttons
    return album.category_page(player, entries, Category(page)), buttons


def _picker(group: Group, player: Player, page: int) -> tuple[str, Keyboard]:
    newest_first = [BY_KEY[grant.key] for grant in collection.grants(group, player).reverse()]
    return showcase_messages.picker(group, collection.showcase(group, player), newest_first, page)


def _open(context: Context, action: str, renderer: Renderer[P], page: P) -> None:
    match _groups(context):
        case []:
            raise Refusal(no_known_group())
        case [group]:
            text, buttons = _page(context, group, renderer, page)
        case groups:
            text = gettext("Each group has its own medals. Which one?")
            buttons = grid(button(each.title, action, each.pk, page) for each in groups)
    context.reply(text, buttons=buttons)


def _page(context: Context, group: Group, renderer: Renderer[P], page: P) -> tuple[str, Keyboard]:
    title = None if context.known_group else fill("<i>«{title}»</i>", title=group.title)
    with translation.override(group.language):
        text, buttons = renderer(group, context.player, page)
    return lines(title, text), buttons


def _groups(context: Context) -> list[Group]:
    return [context.group] if context.known_group else selectors.groups_of(context.player)


def _own_group(context: Context, group_id: int) -> Group:
    for group in _groups(context):
        if group.pk == group_id:
            return group
    raise StaleButton
