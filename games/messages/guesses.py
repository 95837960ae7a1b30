from datetime import timedelta

from django.utils.translation import gettext as _

from bot.models import Group
from bot.text import fill, lines, paragraphs
from games.disclosure import OwnGuess, RoundView
from games.messages.units import duration, time_left
from games.models import Notice
from games.rules import limits

Reason = Notice.Reason


def example() -> str:
    return fill(
        _(
            "I can't read that position. Send a pin (📎 › Location), or coordinates like these: "
            "<code>40.4168, -3.7038</code>"
        )
    )


def too_soon(left: timedelta) -> str:
    rule = _("⏱ That one didn't count: leave {wait} between guesses.")
    return " ".join([rule.format(wait=duration(limits.GUESS_WAIT_S)), _next_guess(left)])


def you_hit(group: Group) -> str:
    return fill(_("🎯 Hit! It was you who closed the borders in «{group}»."), group=group.title)


def not_a_guess(reason: Notice.Reason, group: Group) -> str:
    why = {
        Reason.NOT_PLAYING: _("You aren't in this game, but you can join the next one."),
        Reason.LIVE: _("A live location is no guess: send a fixed pin."),
        Reason.EDITED: _("An edit neither makes nor changes a guess: send a new message."),
        Reason.FORWARDED: _("A forward is no guess: send it yourself."),
        Reason.ELSEWHERE: _("The game is in another topic: send it there."),
        Reason.EARLY: _("Guesses weren't open yet: wait for the green light."),
        Reason.LATE: _("The round had already ended."),
    }
    if reason is Reason.EDITED:
        what = _("Your edit in «{group}» didn't count.")
    else:
        what = _("Your message in «{group}» didn't count.")
    return lines(fill(what, group=group.title), why[reason])


def own_guesses(view: RoundView, wait: timedelta) -> str:
    title = _("📍 <b>Your guesses</b> · «{group}», round {number}")
    listing = [_own_guess(number, guess) for number, guess in enumerate(view.own_guesses, start=1)]
    return paragraphs(
        lines(fill(title, group=view.group, number=view.number), *listing or [_("None yet.")]),
        _next_guess(wait),
    )


def _own_guess(number: int, guess: OwnGuess) -> str:
    where = f"{guess.point.lat:.5f}, {guess.point.lon:.5f}" if guess.point else _("a map link")
    minutes, seconds = divmod(int(guess.seconds), 60)
    template = "{number}. <code>{where}</code> · {minutes}:{seconds}"
    return fill(template, number=number, where=where, minutes=minutes, seconds=f"{seconds:02}")


def _next_guess(wait: timedelta) -> str:
    if wait <= timedelta():
        return _("You can guess now.")
    return _("You can guess in {time}.").format(time=time_left(wait))
