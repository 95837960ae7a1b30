from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.classic import Classic
from medals.rules.facts import Opening, Seat
from medals.rules.goals import different, once, times
from medals.rules.medal import Category, Medal
from roles.secret_classic import SecretClassic


def _won_classic(seat: Seat) -> bool:
    return seat.won and seat.match.mode in {Classic.key, SecretClassic.key}


def _was_last(seat: Seat) -> bool:
    """Before the final round. Last place may be shared, but not with the leader."""
    own = seat.points - seat.last_round_points
    others = [rival.points - rival.last_round_points for rival in seat.rivals]
    return len(others) >= 2 and own <= min(others) and own < max(others)


MEDALS = (
    Medal(
        "classic_wins_10",
        Category.CLASSIC,
        "🏛️",
        pgettext_lazy("medal", "Old School"),
        _("Win 10 classic games."),
        times(10, Seat, _won_classic),
    ),
    Medal(
        "comeback",
        Category.CLASSIC,
        "🚀",
        pgettext_lazy("medal", "From Worst to First"),
        _("Win a classic game of 3 or more from last place before the final round."),
        once(Seat, lambda seat: _won_classic(seat) and _was_last(seat)),
    ),
    Medal(
        "narrow_win",
        Category.CLASSIC,
        "🏁",
        pgettext_lazy("medal", "Photo Finish"),
        _("Win a classic game by fewer than 100 points."),
        once(
            Seat,
            lambda seat: (
                _won_classic(seat)
                and any(seat.points - rival.points < 100 for rival in seat.rivals)
            ),
        ),
    ),
    Medal(
        "secret_win",
        Category.CLASSIC,
        "🤫",
        pgettext_lazy("medal", "Top Secret"),
        _("Win a secret classic game."),
        once(Seat, lambda seat: seat.won and seat.match.mode == SecretClassic.key),
    ),
    Medal(
        "lobbies_10",
        Category.CLASSIC,
        "📣",
        pgettext_lazy("medal", "Ringleader"),
        _("Open 10 games that are played to the end."),
        times(10, Opening),
    ),
    Medal(
        "people_15",
        Category.CLASSIC,
        "📇",
        pgettext_lazy("medal", "Well Connected"),
        _("Play with 15 different people."),
        different(15, Seat, lambda seat: (rival.player for rival in seat.rivals)),
    ),
)
