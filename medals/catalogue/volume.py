from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from medals.rules.facts import Seat, Shot
from medals.rules.goals import times, total
from medals.rules.medal import Category, Medal

MEDALS = (
    Medal(
        "games_10",
        Category.VOLUME,
        "🪪",
        pgettext_lazy("medal", "On the Payroll"),
        _("Play 10 games."),
        times(10, Seat),
    ),
    Medal(
        "games_50",
        Category.VOLUME,
        "🧥",
        pgettext_lazy("medal", "Old Hand"),
        _("Play 50 games."),
        times(50, Seat),
    ),
    Medal(
        "games_250",
        Category.VOLUME,
        "🛋️",
        pgettext_lazy("medal", "Part of the Furniture"),
        _("Play 250 games."),
        times(250, Seat),
    ),
    Medal(
        "guesses_100",
        Category.VOLUME,
        "📌",
        pgettext_lazy("medal", "Pincushion"),
        _("Send 100 guesses."),
        times(100, Shot),
    ),
    Medal(
        "guesses_1000",
        Category.VOLUME,
        "🦔",
        pgettext_lazy("medal", "Acupuncture"),
        _("Send 1,000 guesses."),
        times(1000, Shot),
    ),
    Medal(
        "points_100k",
        Category.VOLUME,
        "💰",
        pgettext_lazy("medal", "Six Figures"),
        _("Score 100,000 points in all."),
        total(100_000, Seat, lambda seat: seat.points),
    ),
    Medal(
        "points_1m",
        Category.VOLUME,
        "🏦",
        pgettext_lazy("medal", "Millionaire"),
        _("Score 1,000,000 points in all."),
        total(1_000_000, Seat, lambda seat: seat.points),
    ),
)
