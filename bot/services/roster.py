"""Telegram lists nobody's groups, so the bot notes who it sees, and where."""

from datetime import datetime

from django.conf import settings
from django.db.models import Model

from bot import identity, locks, selectors, signals, sql
from bot.models import Group, Membership, Player
from bot.models.people import NAME_LENGTH
from bot.text import storable
from bot.updates import Chat, ChatMember, MemberChange, User

TITLE_LENGTH = 128


def sighting(
    chat: Chat, person: User | None
) -> tuple[Group | None, Player | None, Membership | None]:
    """Note that `person` wrote or pressed in `chat`. One query when nothing is new.

    Nobody is noted down for being in a group that awaits approval.
    """
    if chat.is_private:
        player = player_for(person) if person else None
        if player:
            change(player, reachable=True)
        return None, player, None
    if not person:
        return group_for(chat), None, None

    membership = sql.membership.first(chat.id, person.id)
    if membership:
        change(membership.group, **_group_fields(chat))
        change(membership.player, name=_name(person))
        change(membership, present=True)
    elif (group := group_for(chat)).approved:
        known = Membership.objects.select_related("group", "player")
        membership, _ = known.get_or_create(group=group, player=player_for(person))
    else:
        return group, None, None
    return membership.group, membership.player, membership


def player_for(person: User) -> Player:
    name = _name(person)
    if not (player := sql.player.first(person.id)):
        player, _ = Player.objects.get_or_create(telegram_id=person.id, defaults={"name": name})
    change(player, name=name)
    return player


def group_for(chat: Chat) -> Group:
    group = selectors.group_at(chat.id)
    if not group:
        fields = {"approved": False, **_group_fields(chat)}
        group, _ = Group.objects.get_or_create(chat_id=chat.id, defaults=fields)
    if group.chat_id == chat.id:
        change(group, **_group_fields(chat))
    return group


def member_changed(update: MemberChange, *, now: datetime) -> None:
    member = update.new_chat_member
    if not update.chat.is_group or member.user.is_bot:
        return
    group = group_for(update.chat)
    if group.chat_id != update.chat.id:
        return
    if not member.is_present:
        departure(group, member.user, now=now)
    elif group.approved:
        set_standing(
            group, player_for(member.user), present=True, is_admin=member.is_admin, now=now
        )


def departure(group: Group, person: User, *, now: datetime) -> None:
    """Note that someone has left a group, if they are already known.

    Leaving is no reason to note someone down, least of all one who has asked to be forgotten.
    """
    if player := Player.objects.filter(telegram_id=person.id).first():
        set_standing(group, player, present=False, is_admin=False, now=now)


def record_answer(chat_id: int, member: ChatMember, *, now: datetime) -> None:
    """Store what Telegram has just said of someone, the bot included, in a chat."""
    group = selectors.group_at(chat_id)
    if not group:
        return
    if member.user.id == identity.me().telegram_id:
        set_bot_standing(group, member, now=now)
    elif player := sql.player.first(member.user.id):
        set_standing(group, player, present=member.is_present, is_admin=member.is_admin, now=now)


def set_standing(
    group: Group, player: Player, *, present: bool, is_admin: bool, now: datetime
) -> None:
    membership, _ = Membership.objects.get_or_create(group=group, player=player)
    change(membership, present=present, is_admin=is_admin)
    if not present:
        signals.member_left.send(Group, group=group, player=player, now=now)


def set_bot_standing(group: Group, member: ChatMember, *, now: datetime) -> None:
    if not member.is_present:
        lose_group(group, now=now)
        return
    may_delete = member.is_admin and member.can_delete_messages
    change(group, bot_is_member=True, bot_is_admin=member.is_admin, bot_may_delete=may_delete)


def lose_group(group: Group, *, now: datetime) -> None:
    """Note that the bot is out. The bank and the record stay, for when it is added again."""
    locks.lock_group_and_game(group.pk)
    change(group, bot_is_member=False, bot_is_admin=False, bot_may_delete=False, introduced=False)
    signals.bot_removed.send(Group, group=group, now=now)


def lose_player(telegram_id: int, *, now: datetime) -> None:
    """Note that someone has blocked the bot, or never started it."""
    if player := Player.objects.filter(telegram_id=telegram_id).first():
        change(player, reachable=False)
        signals.player_unreachable.send(Player, player=player, now=now)


def change(row: Model, **values: object) -> None:
    """Save only what differs: most updates change nothing, and then cost no write."""
    changed = [name for name, value in values.items() if getattr(row, name) != value]
    for name in changed:
        setattr(row, name, values[name])
    if changed:
        row.save(update_fields=changed)


def _name(person: User) -> str:
    return storable(f"{person.first_name} {person.last_name}", NAME_LENGTH) or "?"


def _group_fields(chat: Chat) -> dict[str, object]:
    title = {"title": storable(chat.title, TITLE_LENGTH)} if chat.title else {}
    # A bot that is open to all is open to those that were left waiting while it was not.
    approval = {} if settings.APPROVE_GROUPS else {"approved": True}
    return {"is_supergroup": chat.type == "supergroup", **title, **approval}
