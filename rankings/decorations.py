"""Where medals come in: all that the rankings ever ask of them."""

from bot.models import Group, Player
from medals.selectors import collection


def showcase(group: Group, player: Player) -> list[str]:
    """The medals on show in /perfil, each as plain text. With none, the line is left out."""
    return [medal.label for medal in collection.showcase(group, player)]


def for_export(group: Group, player: Player) -> list[dict[str, object]]:
    """The player's medals in this group, as /misdatos lists them."""
    return [
        {
            "key": entry.medal.key,
            "name": str(entry.medal.name),
            "earned_at": entry.grant.earned_at,
            "first_in_group": entry.grant.first,
            "in_showcase": entry.grant.showcase_slot is not None,
        }
        for entry in collection.album(group, player)
        if entry.grant
    ]
