"""Who may look: a group's members, and nobody else."""

import asyncio
from collections.abc import Collection
from datetime import datetime

from django.db import transaction

from bot.models import Group
from bot.services import roster
from bot.updates import User
from bot.writer import Writer
from miniapp import sql
from miniapp.refusals import Reason, TurnedAwayError
from miniapp.subjects import Subject


def members_among(group: Group, people: Collection[int]) -> set[int]:
    if group.chat_id > 0:  # someone practising alone
        return {group.chat_id} & set(people)
    return set(sql.members_among(group.pk, list(people)))


def require_member(subject: Subject, person: int) -> None:
    group = subject.kind.group_of(subject.number)
    if not group or not members_among(group, [person]):
        raise TurnedAwayError(Reason.NOT_A_MEMBER)


async def admit(
    subject: Subject, user: User, *, read: Writer, write: Writer, now: datetime
) -> Group:
    """The subject's group, if the person is a member; otherwise raise `TurnedAwayError`.

    Telegram is asked about strangers, since a member who has never written is one. If it
    does not say, they are refused: any other answer would tell a stranger that the game exists.
    """
    from bot import questions  # lazily, since every process imports this module

    group = await read(subject.kind.group_of, subject.number)
    members = await read(members_among, group, [user.id]) if group else set()
    if group and members:
        return group
    if group and group.chat_id < 0 and group.bot_is_member:
        standing = await asyncio.wrap_future(questions.standing(group.chat_id, user.id))
        if standing and standing.is_present:
            await write(_note_member, group, user, is_admin=standing.is_admin, now=now)
            return group
    raise TurnedAwayError(Reason.NOT_A_MEMBER)


@transaction.atomic
def _note_member(group: Group, user: User, *, is_admin: bool, now: datetime) -> None:
    roster.set_standing(group, roster.player_for(user), present=True, is_admin=is_admin, now=now)
