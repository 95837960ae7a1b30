from bot.models.delivery import HandledUpdate, Heartbeat, Identity, Lane, Outgoing
from bot.models.people import Group, GroupSettings, Membership, Player, Scale

__all__ = [
    "Group",
    "GroupSettings",
    "HandledUpdate",
    "Heartbeat",
    "Identity",
    "Lane",
    "Membership",
    "Outgoing",
    "Player",
    "Scale",
]
