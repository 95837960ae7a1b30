"""Telegram keeps a message for a day while the bot is away. Some commands must not wait so long."""

from datetime import timedelta

from bot import messages, skew
from bot.context import Context
from bot.services import roster

# Real time, like the other tolerances on Telegram's dates.
COMMAND_LIFE = timedelta(minutes=2)


def turn_away_if_late(context: Context) -> bool:
    """Refuse a command that has expired, and return True if so.

    The group is told once for a whole backlog.
    """
    group, sent_at = context.group, skew.sent_at(context.message, now=context.now)
    if context.now - sent_at <= COMMAND_LIFE:
        return False
    if not group.told_late_at or not sent_at < group.told_late_at <= context.now:
        roster.change(group, told_late_at=context.now)
        context.reply(messages.came_too_late())
    return True
