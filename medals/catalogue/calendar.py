from calendar import SATURDAY, SUNDAY
from datetime import date

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from medals.rules.dates import week_number, whole_years
from medals.rules.facts import Seat
from medals.rules.goals import Goal, Tally, different, once
from medals.rules.medal import Category, Medal


def _played_on(*, month: int, days: set[int]) -> Goal:
    return once(
        Seat, lambda seat: any(day.month == month and day.day in days for day in seat.match.days)
    )


def _both_days_of_a_weekend(tally: Tally, seat: Seat) -> Tally:
    """Remembers the week of their last Saturday."""
    for day in seat.match.days:
        if day.weekday() == SATURDAY:
            tally = Tally(memory=week_number(day))
        elif day.weekday() == SUNDAY and tally.memory == week_number(day):
            return Tally(1)
    return tally


def _a_year_on(tally: Tally, seat: Seat) -> Tally:
    """Remembers the day of their first game."""
    days = seat.match.days
    first = date.fromisoformat(tally.memory) if tally.memory else days[0]
    return Tally(whole_years(first, days[-1]), first.isoformat())


MEDALS = (
    Medal(
        "night_game",
        Category.CALENDAR,
        "🦉",
        pgettext_lazy("medal", "Night Shift"),
        _("Play a game that begins between 00:00 and 05:00."),
        once(Seat, lambda seat: seat.match.began.hour < 5),
    ),
    Medal(
        "dawn_game",
        Category.CALENDAR,
        "🐓",
        pgettext_lazy("medal", "Early Bird"),
        _("Play a game that begins between 05:00 and 08:00."),
        once(Seat, lambda seat: 5 <= seat.match.began.hour < 8),
    ),
    Medal(
        "siesta_game",
        Category.CALENDAR,
        "😴",
        pgettext_lazy("medal", "Long Lunch"),
        _("Play a game that begins on a weekday between 14:00 and 16:00."),
        once(
            Seat,
            lambda seat: seat.match.began.weekday() < SATURDAY and 14 <= seat.match.began.hour < 16,
        ),
    ),
    Medal(
        "whole_weekend",
        Category.CALENDAR,
        "🏕️",
        pgettext_lazy("medal", "Weekend Duty"),
        _("Play on the Saturday and the Sunday of one weekend."),
        Goal((Seat,), _both_days_of_a_weekend),
    ),
    Medal(
        "new_year",
        Category.CALENDAR,
        "🥂",
        pgettext_lazy("medal", "Resolution"),
        _("Play on 1 January."),
        _played_on(month=1, days={1}),
        hidden=True,
    ),
    Medal(
        "christmas",
        Category.CALENDAR,
        "🎄",
        pgettext_lazy("medal", "Secret Santa"),
        _("Play on 24 or 25 December."),
        _played_on(month=12, days={24, 25}),
        hidden=True,
    ),
    Medal(
        "leap_day",
        Category.CALENDAR,
        "🐸",
        pgettext_lazy("medal", "Leap of Faith"),
        _("Play on 29 February."),
        _played_on(month=2, days={29}),
        hidden=True,
    ),
    Medal(
        "across_midnight",
        Category.CALENDAR,
        "🎃",
        pgettext_lazy("medal", "Cinderella"),
        _("Play a game that runs across midnight."),
        once(Seat, lambda seat: len(seat.match.days) > 1),
        hidden=True,
    ),
    Medal(
        "anniversary",
        Category.CALENDAR,
        "🎂",
        pgettext_lazy("medal", "Once Round the Sun"),
        _("Play a year or more after your first game."),
        Goal((Seat,), _a_year_on),
    ),
    Medal(
        "every_month",
        Category.CALENDAR,
        "🗓️",
        pgettext_lazy("medal", "All Seasons"),
        _("Play in each of the 12 months of the year."),
        different(12, Seat, lambda seat: (day.month for day in seat.match.days)),
    ),
)
