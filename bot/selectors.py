from django.conf import settings
from django.db.models import F, Q, QuerySet

from bot.models import Group, Membership, Player


def group_at(chat_id: int) -> Group | None:
    """The group that has this chat id, or had it before its upgrade."""
    return Group.objects.filter(Q(chat_id=chat_id) | Q(former_chat_id=chat_id)).first()


def waiting_groups() -> QuerySet[Group]:
    """The groups that the bot is in, and that staff have yet to approve."""
    return Group.objects.filter(approved=False, bot_is_member=True)


def current_memberships(player: Player) -> QuerySet[Membership]:
    """The player's memberships of groups that both they and the bot are in.

    First comes the group whose link they opened last.
    """
    return (
        player.memberships.filter(present=True, group__bot_is_member=True, group__approved=True)
        .select_related("group")
        .order_by(F("chosen_at").desc(nulls_last=True), "pk")
    )


def groups_of(player: Player) -> list[Group]:
    return [membership.group for membership in current_memberships(player)]


def language_of(player: Player | None) -> str:
    """The language for private messages that are about no group in particular."""
    membership = current_memberships(player).first() if player else None
    return membership.group.language if membership else settings.LANGUAGE_CODE
