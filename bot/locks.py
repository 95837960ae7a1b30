"""Locking a group, and the order in which a transaction takes its row locks.

1. The group. Several groups go by primary key, each followed by its game.
2. Its game.
3. Its daily plan.
4. Photos, of the bank or the library.
5. Outbox rows.

A transaction may skip any of these, but never goes back up the list: on PostgreSQL, two that
went opposite ways would deadlock. A signal's receivers count as part of its sender. SQLite lets
in one writer at a time, so there these functions only read.
"""

from django.db.models import QuerySet

from bot import signals
from bot.models import Group


def locked_groups() -> QuerySet[Group]:
    """Groups and private chats' stand-ins for them, each locked as it is read.

    Rows that refer to a locked group can still be inserted, so its game plays on.
    """
    return Group.with_private_chats.select_for_update(no_key=True)


def lock_group(group_id: int) -> Group:
    """Lock a group, and return it freshly read."""
    return locked_groups().get(pk=group_id)


def lock_group_and_game(group_id: int) -> Group:
    """Lock a group and then its active game, if it has one. The game is not moved on.

    For work that may reach the game only later, as through a signal that refreshes its lobby.
    """
    group = lock_group(group_id)
    signals.locking_game.send(Group, group=group)
    return group
