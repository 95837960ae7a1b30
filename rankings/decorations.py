"""Where medals come in: all that the rankings ever ask of them."""

from bot.models import Group, Player


def showcase(group: Group, player: Player) -> list[str]:
    """The medals on show in /perfil, each as plain text. With none, the line is left out."""
    return []


def for_export(group: Group, player: Player) -> list[dict[str, object]]:
    """The player's medals in this group, as /misdatos lists them."""
    return []
