from bot.models.delivery import HandledUpdate, Heartbeat, HeldUpdate, Identity, Lane, Outgoing
from bot.models.metrics import SocketCount, Tally
from bot.models.people import Group, GroupSettings, Membership, Player, Scale
from bot.models.skew import Skew

__all__ = [
    "Group",
    "GroupSettings",
    "HandledUpdate",
    "Heartbeat",
    "HeldUpdate",
    "Identity",
    "Lane",
    "Membership",
    "Outgoing",
    "Player",
    "Scale",
    "Skew",
    "SocketCount",
    "Tally",
]
