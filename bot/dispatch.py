"""An update's transaction: its id, what it teaches us, and what its handler does."""

import logging
from collections.abc import Sequence
from datetime import datetime

from django.db import IntegrityError, transaction
from django.utils import translation

from bot import messages, outbox, prepared, routing, selectors
from bot.context import Context, Refusal, StaleButton, Toast
from bot.models import Group, HandledUpdate, Membership
from bot.routing import Match, Where
from bot.services import arrivals, expiry, roster
from bot.updates import CallbackQuery, ChatMember, Update

logger = logging.getLogger(__name__)


@transaction.atomic
def handle(
    update: Update, match: Match | None, *, answers: Sequence[tuple[int, ChatMember]], now: datetime
) -> None:
    try:
        prepared.insert(HandledUpdate(update_id=update.update_id, handled_at=now))
    except IntegrityError:
        transaction.set_rollback(True)
        return

    chat, message = update.chat, update.about
    if update.my_chat_member:
        arrivals.bot_changed(update.my_chat_member, now=now)
    elif update.chat_member:
        roster.member_changed(update.chat_member, now=now)
    elif message and chat and (chat.is_group or chat.is_private):
        _handle_message(update, match, answers, now)
    elif update.callback_query:
        _answer(update.callback_query, Toast(StaleButton().text), now)
    else:
        logger.info("Ignoring update %s, of a kind that we do not use", update.update_id)


def _handle_message(
    update: Update, match: Match | None, answers: Sequence[tuple[int, ChatMember]], now: datetime
) -> None:
    message = update.about
    assert message
    if update.message and arrivals.follow_upgrade(message, now=now):
        return
    group, player, membership = roster.sighting(message.chat, update.person)
    arrivals.retry_introduction(group, message)
    if group and not group.approved:
        _keep_waiting(update, group, match, now)
        return
    for chat_id, member in answers:
        roster.record_answer(chat_id, member, now=now)
    if answers and group:
        group = prepared.by_key(Group).first(group.pk)
        membership = membership and prepared.by_key(Membership).first(membership.pk)
    context = Context(now, message, bool(update.edited_message), group, player, membership)

    with translation.override(group.language if group else selectors.language_of(player)):
        if group and group.chat_id != message.chat.id:
            # Sent just before an upgrade: what it refers to stayed behind in the old chat.
            match = None
        if update.callback_query:
            _answer(update.callback_query, _press(context, match), now)
        elif match:
            _command(context, match)
        elif group and update.message and arrivals.service_message(group, message, now=now):
            return
        elif not _listen(context) and not group and update.message:
            context.reply(messages.not_understood())


def _keep_waiting(update: Update, group: Group, match: Match | None, now: datetime) -> None:
    """A group that awaits approval hears nothing but that, and only when it asks for something."""
    message = update.message
    with translation.override(group.language):
        if update.callback_query:
            _answer(update.callback_query, Toast(messages.still_waiting(), alert=True), now)
        elif not message or group.chat_id != message.chat.id:
            return
        elif not match:
            arrivals.service_message(group, message, now=now)
        elif not group.introduced:
            arrivals.introduce(group.pk)
        elif Where.GROUP in match.route.menu_in:  # not the /start that Telegram types by itself
            to = outbox.Address(group.chat_id, message.topic, message.message_id)
            outbox.send(to, messages.still_waiting())


def _press(context: Context, match: Match | None) -> Toast:
    try:
        if not match or _place(context) not in match.route.where:
            raise StaleButton
        return _call(context, match) or Toast()
    except Refusal as refusal:
        return Toast(refusal.text, alert=True)


def _command(context: Context, match: Match) -> None:
    try:
        if _place(context) not in match.route.where:
            raise messages.wrong_place(match.route.where)
        if match.route.expires and context.known_group and expiry.turn_away_if_late(context):
            return
        _call(context, match)
    except Refusal as refusal:
        context.reply(refusal.text, buttons=refusal.buttons)


def _call(context: Context, match: Match) -> Toast | None:
    if match.route.admins_only and context.known_group and not context.is_admin:
        raise Refusal(messages.admins_only())
    with transaction.atomic():
        return match.route.handler(context, *match.arguments)


def _listen(context: Context) -> bool:
    place = _place(context)
    return any(listener(context) for where, listener in routing.listeners if place in where)


def _place(context: Context) -> Where:
    return Where.GROUP if context.known_group else Where.PRIVATE


def _answer(query: CallbackQuery, toast: Toast, now: datetime) -> None:
    outbox.answer(
        query.id,
        user_id=query.sender.id,
        text=toast.text,
        url=toast.url,
        alert=toast.alert,
        now=now,
    )
