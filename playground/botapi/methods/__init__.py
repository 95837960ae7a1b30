"""The Bot API's methods. Each runs with the lock held, and checks everything before it writes."""

from playground.botapi.methods import (
    callbacks,
    chats,
    delivery,
    editing,
    profile,
    reactions,
    sending,
)
from playground.botapi.methods.registry import METHODS

__all__ = [
    "METHODS",
    "callbacks",
    "chats",
    "delivery",
    "editing",
    "profile",
    "reactions",
    "sending",
]
