"""Topos mode's figures, for the page that explains it."""

from itertools import groupby, pairwise

from django import template

from bot import text
from bot.models import Group, Scale
from games.messages.units import duration
from games.models import Side
from games.rules.limits import MAX_PLAYERS
from roles.rules import casting, editions, limits, points

register = template.Library()

register.filter("topos_number", text.number)
register.filter("topos_duration", duration)


@register.simple_tag
def topos_figures() -> dict[str, object]:
    return {
        "limits": limits,
        "narrow": editions.NARROW,
        "points": points,
        "agents_round": points.ROUND_WON[Side.AGENTS],
        "moles_round": points.ROUND_WON[Side.MOLES],
        "lineups": _lineups(),
        "scales": [scale.label for scale in Scale],
        "reaches": _reaches(),
    }


def _lineups() -> list[tuple[str, casting.Lineup]]:
    """Sizes that differ only in their number of agents share a row."""
    defaults = Group().settings
    sizes = range(limits.MIN_PLAYERS, MAX_PLAYERS + 1)
    rows = []
    for lineup, alike in groupby(sizes, lambda n: casting.lineup(n, defaults)._replace(agents=0)):
        first, *rest = alike
        rows.append((f"{first}–{rest[-1]}" if rest else str(first), lineup))
    return rows


def _reaches() -> list[tuple[str, list[str]]]:
    """The winning distance on each scale, for each range of sizes."""
    rows = []
    for first, following in pairwise([*limits.WINNING_KM, MAX_PLAYERS + 1]):
        metres = (
            points.winning_distance_m(
                scale_m=scale * 1000, hit_needed=False, players=first, edition=editions.LATEST
            )
            for scale in Scale
        )
        sizes = f"{first}–{following - 1}" if following - 1 > first else str(first)
        rows.append((sizes, [text.distance(each) for each in metres]))
    return rows
