from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from medals.rules.facts import Seat, Turn
from medals.rules.goals import once
from medals.rules.medal import Category, Medal

MEDALS = (
    Medal(
        "duel",
        Category.GROUP_SIZE,
        "🤺",
        pgettext_lazy("medal", "High Noon"),
        _("Win a game of two players."),
        once(Seat, lambda seat: seat.won and len(seat.match.seats) == 2),
    ),
    Medal(
        "players_5",
        Category.GROUP_SIZE,
        "🖐️",
        pgettext_lazy("medal", "The Squad"),
        _("Play a game of 5 or more."),
        once(Seat, lambda seat: len(seat.match.seats) >= 5),
    ),
    Medal(
        "players_10",
        Category.GROUP_SIZE,
        "🚐",
        pgettext_lazy("medal", "Full Van"),
        _("Play a game of 10 or more."),
        once(Seat, lambda seat: len(seat.match.seats) >= 10),
    ),
    Medal(
        "players_15",
        Category.GROUP_SIZE,
        "🏟️",
        pgettext_lazy("medal", "Flash Mob"),
        _("Play a game of 15 or more."),
        once(Seat, lambda seat: len(seat.match.seats) >= 15),
    ),
    Medal(
        "win_among_10",
        Category.GROUP_SIZE,
        "🦈",
        pgettext_lazy("medal", "Big Fish"),
        _("Win a game of 10 or more."),
        once(Seat, lambda seat: seat.won and len(seat.match.seats) >= 10),
    ),
    Medal(
        "only_hit",
        Category.GROUP_SIZE,
        "🪡",
        pgettext_lazy("medal", "Needle in a Haystack"),
        _("Be the only one to hit in a round of 8 or more."),
        once(
            Turn,
            lambda turn: (
                turn.hit and turn.scene.players >= 8 and not any(rival.hit for rival in turn.rivals)
            ),
        ),
    ),
)
