from collections.abc import Mapping, Sequence

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from bot.models import Group
from bot.text import fill, lines, paragraphs
from games.messages.units import duration, points
from games.models import Game, Round
from games.rules import pay
from geo import atlas
from geo.points import Point


def noted(*, good: bool) -> str:
    """The answer to a rating. It says nothing of anyone else's vote."""
    text = (
        _("👍 Noted: good photo. You can change your vote until {time} after the game.")
        if good
        else _("👎 Noted: unplayable. You can change your vote until {time} after the game.")
    )
    return text.format(time=duration(pay.RATING_WINDOW_S))


def own_photo() -> str:
    return _("That photo is yours: the others rate it.")


def knew_the_place() -> str:
    return _("You knew where that photo was taken, so you can't rate it.")


def players_only() -> str:
    return _("Only this game's players can rate its photos.")


def ratings_have_closed() -> str:
    text = _("Ratings closed {time} after the game ended.")
    return text.format(time=duration(pay.RATING_WINDOW_S))


def game_was_called_off() -> str:
    return _("That game was called off, so its photos aren't rated.")


def outcome(reception: pay.Reception) -> str:
    verdicts = {
        pay.Verdict.PAID: _("pay: {points}").format(points=points(reception.pay)),
        pay.Verdict.RETIRED: _("retired as unplayable, with no pay"),
        pay.Verdict.TOO_FEW_GUESSERS: _("no pay: fewer than {count} players guessed").format(
            count=pay.FEWEST_GUESSERS
        ),
    }
    return f"👍 {reception.good} · 👎 {reception.bad} · {verdicts[reception.verdict]}"


def payslip(game: Game, played: Mapping[Round, pay.Reception]) -> str:
    return payslip_for(game.group, [(round_.point, each) for round_, each in played.items()])


def payslip_for(group: Group, played: Sequence[tuple[Point, pay.Reception]]) -> str:
    photos = (
        lines(
            f"📷 {atlas.place_label(point, get_language() or group.language)}", outcome(reception)
        )
        for point, reception in played
    )
    total = sum(reception.pay for _point, reception in played)
    earned = _("You earn <b>{points}</b> in the sources' ranking. Thank you!")
    return paragraphs(
        fill(_("💰 <b>How your photos did in «{group}»</b>"), group=group.title),
        *photos,
        fill(earned, points=points(total)) if total else None,
    )
