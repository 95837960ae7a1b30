from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from medals.rules.facts import Gift, Opinion, Seat, Shot, Turn
from medals.rules.goals import once
from medals.rules.medal import Category, Medal

MEDALS = (
    Medal(
        "first_guess",
        Category.FIRST_STEPS,
        "📍",
        pgettext_lazy("medal", "Pin Dropped"),
        _("Send a guess."),
        once(Shot),
    ),
    Medal(
        "first_game",
        Category.FIRST_STEPS,
        "🎒",
        pgettext_lazy("medal", "Rookie"),
        _("Finish a game."),
        once(Seat),
    ),
    Medal(
        "first_photo",
        Category.FIRST_STEPS,
        "📮",
        pgettext_lazy("medal", "Tip-off"),
        _("Put a photo in the bank."),
        once(Gift),
    ),
    Medal(
        "first_hit",
        Category.FIRST_STEPS,
        "🎯",
        pgettext_lazy("medal", "Gotcha"),
        _("Land a hit."),
        once(Turn, lambda turn: turn.hit),
    ),
    Medal(
        "first_win",
        Category.FIRST_STEPS,
        "🏆",
        pgettext_lazy("medal", "Case Closed"),
        _("Win a game."),
        once(Seat, lambda seat: seat.won),
    ),
    Medal(
        "first_rating",
        Category.FIRST_STEPS,
        "🧐",
        pgettext_lazy("medal", "Art Critic"),
        _("Rate a photo."),
        once(Opinion),
    ),
)
