"""Whom a command may be about."""

import unicodedata

from django.db.models import Q, QuerySet

from bot.models import Group, Player
from games.namesakes import NameOf
from rankings.models import ALL_TIME, Modes


def known(group: Group) -> QuerySet[Player]:
    """A group's members, past and present. An erased player is no member of anything."""
    return Player.objects.filter(memberships__group=group)


def groups_with_a_trace_of(player: Player) -> QuerySet[Group]:
    return Group.objects.filter(
        Q(pk__in=player.memberships.values("group"))
        | Q(pk__in=player.participations.values("game__group"))
        | Q(pk__in=player.photos.values("group"))
        | Q(pk__in=player.daily_entries.values("daily__group"))
    ).order_by("pk")


def rivals(group: Group, player: Player) -> list[Player]:
    """The others who have played here, the keenest first."""
    rows = group.totals.filter(
        modes=Modes.BOTH, month=ALL_TIME, games__gt=0, player__in=known(group)
    )
    rows = rows.exclude(player=player).select_related("player").defer("distances")
    return [row.player for row in rows.order_by("-games", "player")]


def called(typed: str, among: list[Player], name_of: NameOf = str) -> list[Player]:
    """The players with exactly this name; or else, those whose name begins so."""
    wanted = simplified(typed)
    names = {player: simplified(name_of(player)) for player in among} if wanted else {}
    return (
        [player for player, name in names.items() if name == wanted]
        or [player for player, name in names.items() if name.startswith(f"{wanted} ")]
        or [player for player, name in names.items() if name.startswith(wanted)]
    )


def simplified(name: str) -> str:
    """A name without case, accents or spare spaces, as someone might type it."""
    letters = unicodedata.normalize("NFKD", name.strip().lstrip("@").casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
