"""Tells apart a group's players who share a name: the second Ana to play there is «Ana (2)»."""

from collections import Counter
from collections.abc import Callable, Iterable

from django.apps import apps
from django.db.models import Min, OuterRef, Subquery

from bot.models import Group, Player
from bot.models.names import ERASED_IDS_BELOW

NameOf = Callable[[Player], str]


def numbers(group: Group) -> dict[int, int]:
    """The numbers that tell a group's namesakes apart.

    By player id. It goes by their first game, so the next game and the rankings agree.
    """
    played = Player.objects.filter(
        participations__game__group=group, participations__game__started_at__isnull=False
    )
    return _count_off(played.annotate(first_seat=Min("participations")).order_by("first_seat"))


def names_in(group: Group) -> NameOf:
    known = numbers(group)
    return lambda player: numbered(player.name, known.get(player.pk, 1))


def names_of_members(group: Group) -> NameOf:
    """As `names_in`, for members alone. It reads no history but each namesake's first game."""
    members = list(Player.objects.filter(memberships__group=group))
    bearers = Counter(member.name for member in members)
    if Player(telegram_id=ERASED_IDS_BELOW - 1).name in bearers:  # the erased are no members
        return names_in(group)
    namesakes = Player.objects.filter(pk__in=[m.pk for m in members if bearers[m.name] > 1])
    # By name, since the models import this module.
    seats = apps.get_model("games", "Participant").objects.filter(
        player=OuterRef("pk"), game__group=group, game__started_at__isnull=False
    )
    seated = namesakes.annotate(first_seat=Subquery(seats.order_by("pk").values("pk")[:1]))
    known = _count_off(seated.filter(first_seat__isnull=False).order_by("first_seat"))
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
