from django.conf import settings
from django.db.models import QuerySet

from bot import sql
from bot.models import Group, Membership, Player


def group_at(chat_id: int) -> Group | None:
    """The group that has this chat id, or had it before its upgrade."""
    return sql.group_at.first(chat_id)


def waiting_groups() -> QuerySet[Group]:
    """The groups that the bot is in, and that staff have yet to approve."""
    return Group.objects.filter(approved=False, bot_is_member=True)


def current_memberships(player: Player) -> QuerySet[Membership]:
    """The player's memberships of groups that both they and the bot are in.

    First comes the group whose link they opened last.
    """
    memberships: QuerySet[Membership] = sql.current_memberships.twin(player.pk)
    return memberships


def groups_of(player: Player) -> list[Group]:
    return [membership.group for membership in current_memberships(player)]


def language_of(player: Player | None) -> str:
    """The language for private messages that are about no group in particular."""
    membership = sql.current_memberships.first(player.pk) if player else None
    return membership.group.language if membership else settings.LANGUAGE_CODE
