"""/vitrina: what is on show, and a page of medals to pick from."""

import math
from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.keyboards import Keyboard, button, grid
from bot.models import Group
from bot.text import fill, lines, paragraphs
from medals.catalogue import Medal
from medals.models import SHOWCASE_SIZE

PAGE_SIZE = 12


def picker(
    group: Group,
    shown: Sequence[Medal],
    held: Sequence[Medal],
    page: int,
    taken_down: str = "",
    *,
    taking_down: bool = False,
) -> tuple[str, Keyboard]:
    """A page of the showcase's picker.

    No button moves under a second tap: those that take down unfold above the rest.
    """
    if not held:
        return _("You have no medals to show yet. Finish a game and you will."), ()
    heading = fill(
        _("🎖 <b>Your showcase</b> · {count}/{size}"), count=len(shown), size=SHOWCASE_SIZE
    )
    text = paragraphs(
        lines(heading, *(medal.label for medal in shown)),
        _("Pick up to {size} medals for your /perfil.").format(size=SHOWCASE_SIZE),
    )

    pages = math.ceil(len(held) / PAGE_SIZE)
    page = min(max(page, 0), pages - 1)
    take_down = (
        button(f"✖️ {each.label}", "show", group.pk, page, each.key, 0)
        for each in (shown if taking_down else ())
    )
    put_up = (
        button(("✅ " if each in shown else "") + each.label, "show", group.pk, page, each.key, 1)
        for each in held[page * PAGE_SIZE :][:PAGE_SIZE]
    )
    foot = [button(_("Take one down"), "unshow", group.pk, page)]
    if taken_down:
        foot.append(button(_("↩️ Undo"), "show", group.pk, page, taken_down, 1))
    arrows = (
        button(label, "showcase", group.pk, other)
        for label, other in ((_("‹ Previous"), page - 1), (_("More ›"), page + 1))
        if 0 <= other < pages
    )
    return text, [*grid(take_down), *grid(put_up, columns=2), *grid(arrows, columns=2), foot]


def is_full() -> str:
    return _("Your showcase holds {size} medals. Take one down first.").format(size=SHOWCASE_SIZE)


def is_empty() -> str:
    return _("Your showcase is empty.")
