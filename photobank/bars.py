"""Who may not give photos to a group. A bar outlasts its player's erasure, as a `KeptBar`."""

from collections.abc import Iterable

from django.utils.crypto import salted_hmac

from bot.models import Group, Player
from photobank.models import KeptBar


def barred(group: Group, players: Iterable[Player]) -> set[int]:
    """The ids of those among `players` who are barred."""
    ids = set(group.bars.values_list("player", flat=True))
    kept = set(group.kept_bars.values_list("digest", flat=True))
    return {
        each.pk for each in players if each.pk in ids or (kept and _digest(group, each) in kept)
    }


def lift(group: Group, player: Player) -> bool:
    """Lift a player's bar. False if there was none."""
    kept = group.kept_bars.filter(digest=_digest(group, player))
    return bool(group.bars.filter(player=player).delete()[0] + kept.delete()[0])


def keep(player: Player) -> None:
    """Make a player's bars outlast them. Call it while they still have their Telegram id."""
    for bar in player.bars.select_related("group"):
        KeptBar.objects.get_or_create(group=bar.group, digest=_digest(bar.group, player))


def _digest(group: Group, player: Player) -> str:
    # Keyed, since Telegram's ids are few enough to try them all. By group, so that none match.
    return salted_hmac("bar", f"{group.pk} {player.telegram_id}", algorithm="sha256").hexdigest()
