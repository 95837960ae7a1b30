from django.utils.translation import gettext as _

from bot.keyboards import Keyboard
from bot.text import distance, fill, folded, lines, number, paragraphs
from daily.disclosure import Answer, Result, View
from daily.messages import dates
from daily.rules import limits
from games.aftermath.buttons import rating_buttons
from games.messages.results import PODIUM, credit
from games.messages.units import points
from games.rules.scoring import HIT_M
from photobank.messages import library

UNFOLDED = 15


def taken_here() -> str:
    return _("The photo of the day was taken here")


def heading(view: View, answer: Answer) -> str:
    title = _("🔓 <b>The photo of {day}: {place}</b>")
    return lines(
        fill(title, day=dates.day(view.day), place=answer.place),
        credit(answer.source, placed_by_hand=answer.placed_by_hand) if answer.source else None,
        library.credit(answer.library_photo) if answer.library_photo else None,
    )


def results(view: View, answer: Answer) -> tuple[str, Keyboard]:
    """The reveal's text and rating buttons.

    A library photo gets none: ratings pay a source or retire their photo, and it has no source.
    """
    if not answer.results:
        return lines(heading(view, answer), _("Nobody guessed this one.")), ()
    rows = [_row(rank, each) for rank, each in enumerate(answer.results, start=1)]
    insiders = (
        _("🤫 {name} · sat out").format(name=name) + _flame(streak)
        for name, streak in answer.sat_out
    )
    longest = max(each.streak for each in answer.results)
    text = paragraphs(
        heading(view, answer),
        lines(
            *rows[:UNFOLDED],
            folded(lines(*rows[UNFOLDED:])) if rows[UNFOLDED:] else None,
            *insiders,
        ),
        fill(_("<i>🔥 is photos in a row. The week's table: /ranking</i>"))
        if longest >= limits.SHORTEST_STREAK
        else None,
    )
    return text, rating_buttons("daily_rate", view.pk) if answer.source else ()


def map_caption(view: View) -> str:
    assert view.answer
    total, shown = len(view.answer.results), limits.GUESSES_ON_THE_MAP
    if total <= shown:
        return _("🗺 The map of the photo of the day")
    text = _("🗺 The map of the photo of the day: the {shown} closest of {total} guesses")
    return text.format(shown=shown, total=number(total))


def paused() -> str:
    text = _(
        "💤 {count} photos in a row with no guess, so I'm pausing the photo of the day. "
        "An administrator can resume it in /diaria."
    )
    return text.format(count=limits.UNANSWERED_TO_PAUSE)


def withdrawn() -> str:
    return _("🚫 The photo of the day has been withdrawn. It won't count: your streaks are safe.")


def noted(*, good: bool) -> str:
    text = (
        _("👍 Noted: good photo. You can change your vote until {hours} h after the reveal.")
        if good
        else _("👎 Noted: unplayable. You can change your vote until {hours} h after the reveal.")
    )
    return text.format(hours=limits.RATING_HOURS)


def ratings_have_closed() -> str:
    return _("Ratings closed {hours} h after the reveal.").format(hours=limits.RATING_HOURS)


def guessers_only() -> str:
    return _("Only those who guessed this photo can rate it.")


def _row(rank: int, result: Result) -> str:
    # Only the podium is bold: Telegram formats a hundred stretches of a message at most.
    name = "<b>{name}</b>" if rank in PODIUM else "{name}"
    return fill(
        "{rank} " + name + " · {distance} · {points}{flame}",
        rank=(result.points and PODIUM.get(rank)) or f"{rank}.",
        name=result.name,
        distance=distance(result.distance_m) + (" 🎯" if result.distance_m <= HIT_M else ""),
        points=points(result.points),
        flame=_flame(result.streak),
    )


def _flame(streak: int) -> str:
    return f" · 🔥{streak}" if streak >= limits.SHORTEST_STREAK else ""
