"""The one way in for an update, whether it came by webhook or by polling."""

import asyncio
import logging
from datetime import datetime

import msgspec
from django.db import InterfaceError, OperationalError

from bot import dispatch, identity, questions, routing, updates
from bot.durations import scaled
from bot.models import Identity
from bot.routing import Ask, Match
from bot.updates import ChatMember, Update
from bot.writer import Writer

logger = logging.getLogger(__name__)

ADMINS_TRUSTED_S = 10
_confirmed_admins: dict[tuple[int, int], datetime] = {}


class TryAgainError(Exception):
    """Nothing is wrong with the update, but it could not be stored just now."""


async def receive(payload: bytes, *, now: datetime, write: Writer) -> None:
    """Handle an update. A bad one is logged and dropped, since a retry would block its chat."""
    try:
        update = updates.decode(payload)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        logger.warning("Ignoring a malformed update: %s", error)
        return
    try:
        me = identity.me() if identity.me.cache_info().currsize else await write(identity.me)
        match = routing.find(update, username=me.username)
        answers = await _ask(_questions(update, match, me), now)
        await write(dispatch.handle, update, match, answers=answers, now=now)
    except (OperationalError, InterfaceError, Identity.DoesNotExist) as error:
        logger.warning("Update %s has to wait: %r", update.update_id, error)
        raise TryAgainError from error
    except Exception:
        logger.exception("Update %s failed", update.update_id)


def _questions(update: Update, match: Match | None, me: Identity) -> list[tuple[int, int]]:
    """The (chat, user) pairs whose standing the handler depends on."""
    chat, person = update.chat, update.person
    if not match or not chat:
        return []
    ask = match.route.ask | (Ask.SENDER if match.route.admins_only else Ask.NOBODY)
    pairs = []
    if chat.is_group and Ask.BOT in ask:
        pairs.append((chat.id, me.telegram_id))
    if chat.is_group and Ask.SENDER in ask and person:
        pairs.append((chat.id, person.id))
    if Ask.SENDER_IN_LINKED_GROUP in ask and person:
        linked = identity.chat_id_in_bank_link(str(match.arguments[0]))
        pairs += [(linked, person.id)] if linked else []
    return pairs


async def _ask(pairs: list[tuple[int, int]], now: datetime) -> list[tuple[int, ChatMember]]:
    """Fresh answers, by chat. For a recently confirmed administrator, what is stored stands."""
    if not pairs:
        return []
    for pair, confirmed_at in list(_confirmed_admins.items()):
        if abs(now - confirmed_at) > scaled(ADMINS_TRUSTED_S):
            del _confirmed_admins[pair]
    asked = {pair: questions.standing(*pair) for pair in pairs if pair not in _confirmed_admins}
    answers = []
    for pair, future in asked.items():
        if member := await asyncio.wrap_future(future):
            answers.append((pair[0], member))
            if member.is_admin:
                _confirmed_admins[pair] = now
    return answers
