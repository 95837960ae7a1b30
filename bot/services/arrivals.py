"""The bot's own comings and goings, and a group's service messages."""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone, translation

from bot import identity, jobs, locks, messages, outbox
from bot.durations import Clock
from bot.models import Group, Membership
from bot.services import roster, upgrades
from bot.updates import MemberChange, Message

logger = logging.getLogger(__name__)

UPGRADE_NOTICE_WAIT = timedelta(seconds=2)


def bot_changed(update: MemberChange, *, now: datetime) -> None:
    """Note that the bot was added, promoted, demoted, removed, blocked or unblocked."""
    member = update.new_chat_member
    if update.chat.is_private:
        if member.is_present:
            roster.sighting(update.chat, update.sender)
        else:
            roster.lose_player(update.chat.id, now=now)
        return
    if not update.chat.is_group:
        return

    by_someone_inside = member.is_present and not update.sender.is_bot
    group, _, _ = roster.sighting(update.chat, update.sender if by_someone_inside else None)
    if not group or group.chat_id != update.chat.id:
        return
    if by_someone_inside and not group.approved:
        # Staff will want to know who is asking.
        group.memberships.get_or_create(player=roster.player_for(update.sender))
    was_ready = group.bot_may_delete
    roster.set_bot_standing(group, member, now=now)
    if member.is_present and not group.introduced:
        _greet(group, now=now)
    elif group.approved and group.bot_may_delete and not was_ready:
        with translation.override(group.language):
            outbox.send(outbox.notice_board(group), messages.rights_granted())


def follow_upgrade(message: Message, *, now: datetime) -> bool:
    if message.migrate_to_chat_id:
        upgrades.upgrade(old_id=message.chat.id, new_id=message.migrate_to_chat_id, now=now)
    elif message.migrate_from_chat_id:
        upgrades.upgrade(old_id=message.migrate_from_chat_id, new_id=message.chat.id, now=now)
    return bool(message.migrate_to_chat_id or message.migrate_from_chat_id)


def service_message(group: Group, message: Message, *, now: datetime) -> bool:
    """Note who joined or left. False if the message is about nothing of the kind."""
    for person in message.new_chat_members:
        if group.approved and not person.is_bot:
            player = roster.player_for(person)
            Membership.objects.update_or_create(
                group=group, player=player, defaults={"present": True}
            )
    if (leaver := message.left_chat_member) and not leaver.is_bot:
        roster.departure(group, leaver, now=now)

    me = identity.me().telegram_id
    if message.group_chat_created or any(person.id == me for person in message.new_chat_members):
        # The update that says with which rights comes at the same moment, and normally greets.
        roster.change(group, bot_is_member=True)
        jobs.run_at(now + UPGRADE_NOTICE_WAIT, introduce, group.pk)
    return bool(message.new_chat_members or message.left_chat_member or message.group_chat_created)


@transaction.atomic
def introduce(group_id: int, *, clock: Clock = timezone.now) -> None:
    waiting = locks.locked_groups().filter(introduced=False, bot_is_member=True)
    if group := waiting.filter(pk=group_id).first():
        roster.change(group, introduced=True)
        with translation.override(group.language):
            if group.approved:
                text, buttons = messages.introduction(group)
            else:
                text, buttons = messages.awaiting_approval(), ()
                logger.info("Group %s awaits approval in the back office", group.chat_id)
        then = outbox.Then(introduction_ended, group.pk)
        outbox.send(outbox.notice_board(group), text, buttons=buttons, then=then)


def introduction_ended(group_id: int, *, result: object, now: datetime) -> None:
    Group.objects.filter(pk=group_id).update(introduction_refused=not result)


def retry_introduction(group: Group | None, message: Message) -> None:
    """Introduce the bot in this message's topic, if Telegram refused the one tried before.

    A bot cannot list a forum's topics: it learns of an open one when somebody writes there.
    """
    if not group or not group.introduction_refused:
        return
    if message.topic != group.notice_topic or message.forum_topic_reopened:
        roster.change(
            group, notice_topic=message.topic, introduced=False, introduction_refused=False
        )
        introduce(group.pk)
        group.refresh_from_db()


@transaction.atomic
def approve(group_id: int) -> Group | None:
    """Let a group play, and introduce the bot at last. None if it was not waiting."""
    group = locks.locked_groups().filter(pk=group_id, approved=False).first()
    if not group:
        return None
    roster.change(group, approved=True, introduced=False)
    if group.bot_is_member:
        with translation.override(group.language):
            outbox.send(outbox.notice_board(group), messages.approved())
        introduce(group.pk)
    return group


def _greet(group: Group, *, now: datetime) -> None:
    # An upgrade looks like joining a new group, until its notice arrives and merges the two.
    namesakes = Group.objects.filter(title=group.title, is_supergroup=False, bot_is_member=True)
    if group.is_supergroup and namesakes.exists():
        jobs.run_at(now + UPGRADE_NOTICE_WAIT, introduce, group.pk)
    else:
        introduce(group.pk)
