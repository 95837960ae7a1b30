"""The breakdown's phrases, which its page and its private messages share."""

from datetime import datetime

from babel.dates import format_date
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from bot.text import distance
from games.messages import results as result_messages
from games.models import Result, Round, Side
from games.namesakes import NameOf
from games.rules.scoring import Kind
from photobank.messages import library


def point_labels() -> dict[str, str]:
    """The label of each kind of points. A mode names its own kinds in `Mode.point_labels`."""
    return {
        Kind.BASE: _("precision"),
        Kind.HIT: _("hit"),
        Kind.FIRST_HIT: _("first hit"),
        Kind.CLOSEST: _("closest"),
        Kind.SITTING_OUT: _("the others' mean"),
        Kind.MISDIRECTION: _("misdirection"),
    }


def date(moment: datetime) -> str:
    return format_date(moment.date(), "long", locale=get_language())


def credit(round_: Round, name_of: NameOf = str) -> str:
    if round_.library_photo:
        return library.credit(round_.library_photo)
    if not round_.source:
        return ""
    return result_messages.credit(name_of(round_.source), placed_by_hand=round_.placed_by_hand)


def round_winners(side: str) -> str:
    texts: dict[str, str] = {
        Side.AGENTS: _("Round to the agents"),
        Side.MOLES: _("Round to the moles"),
    }
    return texts.get(side, "")


def game_winners(side: str) -> str:
    texts: dict[str, str] = {Side.AGENTS: _("The agents won."), Side.MOLES: _("The moles won.")}
    return texts.get(side, "")


def effort(result: Result) -> str:
    if result.sat_out:
        return _("sat out")
    if result.distance_m is None:
        return _("no guess")
    count = result.guess_count
    tries = (
        ngettext("{count} decoy", "{count} decoys", count)
        if result.decoy
        else ngettext("{count} guess", "{count} guesses", count)
    )
    text = f"{distance(result.distance_m)} · {tries.format(count=count)}"
    if count > 1 and result.paid_guess and not result.decoy:
        return _("{effort} (no. {number} counts)").format(effort=text, number=result.paid_guess)
    return text
