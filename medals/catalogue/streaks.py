from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.rules import scoring
from medals.rules.dates import week_number
from medals.rules.facts import Seat, Turn
from medals.rules.goals import consecutive, in_a_row
from medals.rules.medal import Category, Medal

MEDALS = (
    Medal(
        "hit_streak_3",
        Category.STREAKS,
        "🎩",
        pgettext_lazy("medal", "Hat Trick"),
        _("Hit in 3 rounds in a row."),
        in_a_row(3, Turn, lambda turn: turn.hit),
    ),
    Medal(
        "hit_streak_10",
        Category.STREAKS,
        "🚂",
        pgettext_lazy("medal", "Unstoppable"),
        _("Hit in 10 rounds in a row."),
        in_a_row(10, Turn, lambda turn: turn.hit),
    ),
    Medal(
        "win_streak_3",
        Category.STREAKS,
        "🎳",
        pgettext_lazy("medal", "On a Roll"),
        _("Win 3 games in a row."),
        in_a_row(3, Seat, lambda seat: seat.won),
    ),
    Medal(
        "win_streak_5",
        Category.STREAKS,
        "👑",
        pgettext_lazy("medal", "Dynasty"),
        _("Win 5 games in a row."),
        in_a_row(5, Seat, lambda seat: seat.won),
    ),
    Medal(
        "closest_streak_5",
        Category.STREAKS,
        "🧲",
        pgettext_lazy("medal", "Magnet"),
        _("Make the closest guess in 5 rounds in a row."),
        in_a_row(5, Turn, lambda turn: scoring.Kind.CLOSEST in turn.points_by_kind),
    ),
    Medal(
        "days_7",
        Category.STREAKS,
        "📆",
        pgettext_lazy("medal", "No Days Off"),
        _("Play on 7 days in a row."),
        consecutive(7, Seat, lambda seat: (day.toordinal() for day in seat.match.days)),
    ),
    Medal(
        "weeks_8",
        Category.STREAKS,
        "☕",
        pgettext_lazy("medal", "The Usual"),
        _("Play in 8 weeks in a row."),
        consecutive(8, Seat, lambda seat: map(week_number, seat.match.days)),
    ),
)
