"""/vs, alone or with one or two names."""

import re
from functools import partial
from typing import Annotated

import msgspec
from django.utils.translation import gettext_lazy as _

from bot import pages, routing
from bot.context import Context, Refusal
from bot.models import Group, Player
from bot.routing import Where
from games.namesakes import names_in
from rankings.handlers.members import member, named
from rankings.messages import duels as messages
from rankings.selectors import duels, people

PageNumber = Annotated[int, msgspec.Meta(ge=0)]
BETWEEN_NAMES = re.compile(r",|\s(?:vs\.?|y|contra|and)\s", re.IGNORECASE)


@routing.command(
    "vs", Where.ANYWHERE, menu=_("Compare two players"), menu_in=Where.GROUP, takes_text=True
)
def show_duel(context: Context, names: str) -> None:
    def request_in(group: Group) -> pages.Request:
        if not names:
            return "rivals", _rivals, (context.player.pk, 0)
        one, other = _pair(context, names, group)
        return "vs", _duel, (one.pk, other.pk)

    pages.answer(context, request_in)


@routing.button("rivals", Where.ANYWHERE)
def list_rivals(context: Context, group_id: int, player_id: int, page: PageNumber) -> None:
    pages.turn(context, group_id, _rivals, player_id, page)


@routing.button("vs", Where.ANYWHERE)
def compare(context: Context, group_id: int, one_id: int, other_id: int) -> None:
    pages.turn(context, group_id, _duel, one_id, other_id)


def _pair(context: Context, typed: str, group: Group) -> tuple[Player, Player]:
    """One name may hold spaces and commas, so it is read as two only if it is nobody's."""
    members, name_of = list(people.known(group)), names_in(group)
    called = partial(people.called, among=members, name_of=name_of)
    the_one = partial(named, among=members, name_of=name_of)
    if not called(typed):
        if len(names := BETWEEN_NAMES.split(typed)) == 2:
            return the_one(names[0].strip()), the_one(names[1].strip())
        if len(names := typed.split()) == 2 and all(map(called, names)):
            return the_one(names[0]), the_one(names[1])
    # Whoever types a name that they share with someone means the other one.
    others = [member for member in members if member != context.player]
    means_another = people.called(typed, members) != [context.player]
    return context.player, the_one(typed, among=others if means_another else members)


def _rivals(context: Context, group: Group, player_id: int, page: int) -> pages.Page:
    player = member(group, player_id)
    return messages.choose_rival(group, player, people.rivals(group, player), page, names_in(group))


def _duel(context: Context, group: Group, one_id: int, other_id: int) -> pages.Page:
    if one_id == other_id:
        raise Refusal(messages.against_oneself())
    one, other = member(group, one_id), member(group, other_id)
    return messages.comparison(group, duels.between(group, one, other), names_in(group))
