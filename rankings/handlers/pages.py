"""A page is a message about one group, which its buttons rewrite in place."""

from collections.abc import Callable
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from bot import selectors
from bot.context import Context, Refusal, StaleButton
from bot.keyboards import Keyboard, button, grid
from bot.messages import no_known_group
from bot.models import Group, Player
from bot.text import fill, lines, shorten
from rankings.selectors import people

Page = tuple[str, Keyboard]
# Takes the context, the group, and then what its button carries.
Renderer = Callable[..., Page]
Request = tuple[str, Renderer, tuple[Any, ...]]  # the button's action, its page, its arguments

ECHOED_LENGTH = 40


def answer(context: Context, request_in: Callable[[Group], Request]) -> None:
    """Reply with a page. In private, ask which group if the request makes sense in several."""
    groups = [context.known_group] if context.known_group else selectors.groups_of(context.player)
    requests, refusal = {}, Refusal(no_known_group())
    for group in groups:
        try:
            requests[group] = request_in(group)
        except Refusal as reason:
            refusal = reason
    if not requests:
        raise refusal

    if len(requests) > 1:
        choices = (
            button(group.title, action, group.pk, *arguments)
            for group, (action, _renderer, arguments) in requests.items()
        )
        context.reply(_("In which group?"), buttons=grid(choices))
    else:
        [(group, (_action, renderer, arguments))] = requests.items()
        text, buttons = _render(context, group, renderer, *arguments)
        context.reply(text, buttons=buttons)


def turn(context: Context, group_id: int, renderer: Renderer, *arguments: object) -> None:
    """Rewrite the pressed message, if the group is this one or, in private, the presser's."""
    groups = [context.known_group] if context.known_group else selectors.groups_of(context.player)
    group = next((group for group in groups if group.pk == group_id), None)
    if not group:
        raise StaleButton
    text, buttons = _render(context, group, renderer, *arguments)
    context.edit(text, buttons=buttons)


def member(group: Group, player_id: int) -> Player:
    if player := people.known(group).filter(pk=player_id).first():
        return player
    raise StaleButton


def named(typed: str, among: list[Player]) -> Player:
    found, name = people.called(typed, among), shorten(typed, ECHOED_LENGTH)
    if not found:
        raise Refusal(_("I know nobody called «{name}» in the group.").format(name=name))
    if len(found) > 1:
        raise Refusal(
            _(
                "«{name}» could be more than one person. Type the whole name, or the command alone."
            ).format(name=name)
        )
    return found[0]


def _render(context: Context, group: Group, renderer: Renderer, *arguments: object) -> Page:
    with translation.override(group.language):
        text, buttons = renderer(context, group, *arguments)
    if not context.known_group:
        text = lines(fill("<i>«{title}»</i>", title=group.title), text)
    return text, buttons
