"""The one message that follows a round while its guesses are open."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from bot.durations import unscaled
from bot.keyboards import Keyboard, button
from bot.text import fill, lines, listed, shorten
from games.disclosure import Progress, RoundView
from games.messages.rounds import guesses_open
from games.messages.units import duration
from games.models import Participant

# So that a full game's fit in the one message.
PLACE_LENGTH = 70


def headline(view: RoundView, progress: Progress) -> str:
    if not progress.is_open:
        over = _("<s>Guesses are open</s>\n⚪ <b>Round closed.</b> It lasted {time}.")
        return fill(over, time=duration(round(progress.length_s)))
    explains_done = view.number == 1 and progress.present > 1
    return lines(
        guesses_open(view, unscaled(progress.time_left)),
        _("When everyone has pressed Done, the round ends.") if explains_done else None,
        _("🚨 Someone has hit.") if progress.borders_closed else None,
    )


def with_guessers(
    text: str, guesses: Mapping[Participant, int], places: Mapping[Participant, str] | None = None
) -> str:
    """The status message, with who has guessed.

    A guess from the map leaves no message in the chat, so its place is named here.
    """
    places = places or {}
    names = listed(seat.name for seat in guesses if seat not in places)
    return lines(
        text,
        _("📍 Guesses from {names}").format(names=names) if names else None,
        *(f"🗺 {seat.name}: {shorten(place, PLACE_LENGTH)}" for seat, place in places.items()),
    )


def buttons(progress: Progress, round_id: int) -> Keyboard:
    label = _("✅ Done ({ready}/{present})").format(ready=progress.ready, present=progress.present)
    return [[button(label, "ready", round_id)]] if progress.is_open else []


def noted() -> str:
    return _("✅ Noted. You can still guess until everyone is done.")


def all_done() -> str:
    return _("✅ That's everyone!")


def players_only() -> str:
    return _("That button is for this game's players. You can join the next one.")


def round_is_over() -> str:
    return _("That round is over.")
