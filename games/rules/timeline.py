"""A round's clock, and when a guess counts as made."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from games.rules import limits

# Tolerances on Telegram's clock and the network's speed: real seconds, never scaled.
LATE_DELIVERY = timedelta(seconds=2)
DATE_SLACK = timedelta(seconds=1)
SHORT_LINK_WAIT = timedelta(seconds=3)


@dataclass(frozen=True)
class RoundClock:
    """Game seconds since guesses opened. It stands still during an outage."""

    shown_at: datetime
    second: timedelta
    pauses: tuple[tuple[datetime, datetime], ...] = ()
    length_s: float = limits.GUESSING_S
    borders_closed_s: float | None = None
    all_ready_s: float | None = None

    @property
    def ends_s(self) -> float:
        if self.all_ready_s is not None:
            return self.all_ready_s
        return round_length(self.borders_closed_s, self.length_s)

    def bulletin_at(self, given: int) -> datetime | None:
        """When the next bulletin is due, after `given` of them; None if there will be no more."""
        seconds = next_bulletin(given, self.borders_closed_s, self.length_s)
        return None if seconds is None or self.all_ready_s is not None else self.moment(seconds)

    @property
    def warning_at(self) -> datetime | None:
        """When to warn that time is running out.

        None once the round has been cut short, which is its own warning.
        """
        if self.borders_closed_s is not None or self.all_ready_s is not None:
            return None
        return self.moment(self.length_s - limits.WARNING_S)

    def next_status(self, now: datetime) -> datetime:
        """The first moment after `now` at which the time left is a round figure."""
        end, (at_first, at_last) = self.moment(self.ends_s), limits.STATUS_EVERY_S
        step = (at_first if end - now > limits.WARNING_S * self.second else at_last) * self.second
        return end - step * ((end - now - timedelta.resolution) // step)

    def moment(self, seconds: float) -> datetime:
        moment = self.shown_at + (limits.READING_S + seconds) * self.second
        for start, end in self.pauses:
            if moment > start:
                moment += end - start
        return moment

    def reading(self, at: datetime) -> float:
        paused = sum(
            (min(at, end) - start for start, end in self.pauses if at > start), timedelta()
        )
        return (at - self.shown_at - paused) / self.second - limits.READING_S


class Stamp(NamedTuple):
    """When a guess was made; `by_date` if that is Telegram's word, in whole seconds.

    `at` is on this server's clock. `date` is on Telegram's, if the guess came as a message.
    """

    at: datetime
    by_date: bool
    date: datetime | None = None

    @property
    def slack(self) -> timedelta:
        return DATE_SLACK if self.by_date else timedelta()


def stamp(*, arrived_at: datetime, date: datetime, skew: timedelta = timedelta()) -> Stamp:
    """When a guess counts as made: on arrival, or by Telegram's date if it came late.

    `skew` is how far this server's clock is ahead of Telegram's.
    """
    delayed = arrived_at - (date + skew) > LATE_DELIVERY
    return Stamp(date + skew if delayed else arrived_at, delayed, date)


def too_soon(new: Stamp, earlier: Iterable[Stamp], *, wait: timedelta) -> bool:
    return any(_too_close(new, old, wait) for old in earlier)


def _too_close(new: Stamp, old: Stamp, wait: timedelta) -> bool:
    # A delayed guess may be older than one already taken, hence the distances either way.
    if new.date and old.date and abs(new.date - old.date) >= wait:
        return False  # the gap between two dates owes nothing to the network, or to our clock
    return abs(new.at - old.at) < wait - max(new.slack, old.slack)


def wait_left(earlier: Iterable[Stamp], *, wait: timedelta, now: datetime) -> timedelta:
    return max([timedelta(), *(old.at + wait - now for old in earlier)])


def round_length(borders_closed_s: float | None, length_s: float = limits.GUESSING_S) -> float:
    if borders_closed_s is None:
        return length_s
    return borders_closed_s + limits.BORDERS_CLOSING_S


def bulletin_times(length_s: float) -> list[float]:
    return [seconds * length_s / limits.GUESSING_S for seconds in limits.BULLETINS_AT_S]


def next_bulletin(
    given: int, borders_closed_s: float | None, length_s: float = limits.GUESSING_S
) -> float | None:
    if borders_closed_s is not None or given >= len(limits.BULLETINS_AT_S):
        return None
    return bulletin_times(length_s)[given]
