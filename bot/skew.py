"""Reading Telegram's dates on this server's clock, which may be off.

An old date on a message that arrives could be a late message or a fast clock. The date on one that
the bot has just sent can only be the clock, so the courier measures the difference on those.
"""

from datetime import UTC, datetime, timedelta

from bot.durations import Clock
from bot.models import Skew
from bot.updates import Message
from bot.writer import Writer

# Telegram's dates are rounded down to whole seconds.
ROUNDING = timedelta(seconds=1)
PROMPT = timedelta(seconds=2)


def date_of(message: Message) -> datetime:
    """When a message was sent, on Telegram's clock."""
    return datetime.fromtimestamp(message.date, UTC)


def correction(message: Message, *, now: datetime) -> timedelta:
    """What to add to a message's date to put it on this server's clock.

    A message that looks prompt is taken to be, and costs no query.
    """
    if timedelta() <= now - date_of(message) <= PROMPT:
        return timedelta()
    return Skew.objects.values_list("ahead", flat=True).first() or timedelta()


def sent_at(message: Message, *, now: datetime) -> datetime:
    """When a message was sent, on this server's clock."""
    return date_of(message) + correction(message, now=now)


class Gauge:
    """The courier's running measure. It writes only when the measure changes."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._ahead = timedelta()
        self._measured = False
        self._saved: timedelta | None = None

    def note(self, date: datetime, *, asked_at: datetime) -> None:
        """Take a reading: Telegram gave `date` to a message between `asked_at` and now."""
        least, most = asked_at - date - ROUNDING, self.clock() - date
        if not least < self._ahead <= most:
            # The upper bound, so that no message is made out to be older than it is.
            self._ahead = most
        self._measured = True

    async def save(self, write: Writer) -> None:
        if self._measured and (ahead := self._ahead) != self._saved:
            await write(Skew.objects.update_or_create, pk=1, defaults={"ahead": ahead})
            self._saved = ahead
