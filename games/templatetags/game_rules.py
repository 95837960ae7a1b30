"""The game's own figures and commands, for the pages that explain it."""

from django import template

from bot import routing, text
from bot.models import Group, Scale
from bot.routing import Where
from games.messages import units
from games.rules import limits, scoring
from photobank.imaging import criteria
from photobank.models import UNPLAYED_PER_PLAYER

register = template.Library()

register.filter("as_duration", units.duration)
register.filter("as_distance", text.distance)
register.filter("as_number", text.number)


@register.simple_tag
def game_figures() -> dict[str, object]:
    defaults = Group()
    return {
        "limits": limits,
        "scoring": scoring,
        "rounds": defaults.rounds,
        "scale_km": defaults.scale_km,
        "scales": Scale.choices,
        "file_mb": criteria.MAX_BYTES // 2**20,
        "short_side": criteria.MIN_SHORT_SIDE,
        "unplayed": UNPLAYED_PER_PLAYER,
    }


@register.simple_tag
def bot_commands() -> dict[str, list[tuple[str, str]]]:
    """Telegram's own menus: what anyone has in a group and in private, and what admins add."""
    for_all = routing.menu(Where.GROUP)
    for_admins = routing.menu(Where.GROUP, for_admins=True)
    return {
        "group": list(for_all.items()),
        "private": list(routing.menu(Where.PRIVATE).items()),
        "admins": [(name, what) for name, what in for_admins.items() if name not in for_all],
    }
