"""Tells apart a group's players who share a name: the second Ana to play there is «Ana (2)»."""

from collections import Counter
from collections.abc import Callable, Iterable

from django.apps import apps
from django.db.models import OuterRef, Q, Subquery

from bot.models import Group, Membership, Player
from bot.models.names import erased

NameOf = Callable[[Player], str]


def numbers(group: Group) -> dict[int, int]:
    """The numbers that tell a group's namesakes apart.

    By player id. It goes by their first game, so the next game and the rankings agree, and it reads
    no other. Whoever has played with others is a member, past or present, or else erased.
    """
    # By name, since the models import this module.
    seats = apps.get_model("games", "Participant").objects.filter(
        player=OuterRef("pk"), game__group=group, game__started_at__isnull=False
    )
    members = Membership.objects.filter(group=group).values("player")
    known = Player.objects.filter(Q(pk__in=members) | erased())
    seated = known.annotate(first_seat=Subquery(seats.order_by("pk").values("pk")[:1]))
    return _count_off(seated.filter(first_seat__isnull=False).order_by("first_seat"))


def names_in(group: Group) -> NameOf:
    known = numbers(group)
    return lambda player: numbered(player.name, known.get(player.pk, 1))


def numbered(name: str, number: int) -> str:
    return f"{name} ({number})" if number > 1 else name


def _count_off(players: Iterable[Player]) -> dict[int, int]:
    seen: Counter[str] = Counter()
    found = {}
    for player in players:
        seen[player.name] += 1
        found[player.pk] = seen[player.name]
    return found
