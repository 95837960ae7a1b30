from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.models import Scale
from bot.text import distance, fill, lines, listed, number, paragraphs
from games.disclosure import Answer, RoundView
from games.messages.units import duration, points
from games.models import Participant, Result
from games.rules import limits
from games.rules.scales import Advice
from games.rules.scoring import Kind
from photobank.messages import library

PODIUM = {1: "🥇", 2: "🥈", 3: "🥉"}
LEADERS_SHOWN = 3


def real_position(view: RoundView) -> str:
    return _("Round {number}: the photo was taken here").format(number=view.number)


def map_caption(view: RoundView) -> str:
    return _("🗺 The map of round {number}").format(number=view.number)


def heading(view: RoundView, answer: Answer) -> str:
    return lines(
        fill(_("📋 <b>Round {number}: {place}</b>"), number=view.number, place=answer.place),
        credit(answer.source, placed_by_hand=answer.placed_by_hand) if answer.source else None,
        library.credit(answer.library_photo) if answer.library_photo else None,
    )


def credit(source: str, *, placed_by_hand: bool) -> str:
    text = (
        _("📷 Photo by {source}, placed by hand") if placed_by_hand else _("📷 Photo by {source}")
    )
    return text.format(source=source)


def round_results(view: RoundView) -> str:
    answer = view.answer
    assert answer
    played = [each for each in answer.results if each.sat_out or each.distance_m is not None]
    alone = len(answer.results) == 1
    rows = (_result(rank, result, alone=alone) for rank, result in enumerate(played, start=1))
    return paragraphs(
        heading(view, answer),
        lines(*rows, without_a_guess(answer.results)),
        lines(_leaders(answer), next_round(unanswered=answer.unanswered))
        if view.number < view.total
        else None,
    )


def without_a_guess(results: Sequence[Result]) -> str | None:
    """One line that names all who sent no guess; None if everyone did."""
    names = [
        each.participant.name for each in results if each.distance_m is None and not each.sat_out
    ]
    return fill(_("💤 <b>{name}</b> · no guess"), name=listed(names)) if names else None


def next_round(*, unanswered: bool = False) -> str:
    return lines(
        _("Next round in {time}.").format(time=duration(limits.INTERMISSION_S)),
        _("If nobody guesses in that one either, the game ends.") if unanswered else None,
    )


def game_over() -> str:
    return fill(_("🏁 <b>Game over</b>"))


def another_scale(advice: Advice) -> str:
    text = _(
        "💡 The usual miss was about {distance}, so the scale <b>{scale}</b> would make a closer "
        "race. An administrator can choose it in /ajustes."
    )
    return fill(text, distance=distance(advice.median_m), scale=Scale(advice.scale_km).label)


def standings(participants: Sequence[Participant]) -> str:
    """A game's final standings. The participants come in order of place."""
    if len(participants) == 1:
        total = fill(_("You scored <b>{points}</b>."), points=points(participants[0].points))
        return lines(game_over(), total)
    rows = (
        fill(
            "{place} <b>{name}</b> · {points}",
            place=_place(each),
            name=each.name,
            points=points(each.points),
        )
        for each in participants
    )
    return paragraphs(lines(game_over(), _verdict(participants)), lines(*rows))


def _result(rank: int, result: Result, *, alone: bool = False) -> str:
    name, earned = result.participant.name, points(result.points)
    if result.sat_out:
        return fill(_("🤫 <b>{name}</b> · sat out · {points}"), name=name, points=earned)
    assert result.distance_m is not None
    bonuses = {Kind.HIT: _("hit"), Kind.FIRST_HIT: _("first hit"), Kind.CLOSEST: _("closest")}
    if alone:  # being first and closest goes without saying
        bonuses = {Kind.HIT: bonuses[Kind.HIT]}
    won = [kind for kind in bonuses if kind in result.points_by_kind]
    notes = [bonuses[kind] for kind in won if kind != Kind.HIT or Kind.FIRST_HIT not in won]
    if result.paid_guess != 1:
        notes.append(_("guess no. {number}").format(number=result.paid_guess))
    return fill(
        "{rank}. <b>{name}</b> · {distance} · {points}" + (" <i>({notes})</i>" if notes else ""),
        rank=rank,
        name=name,
        distance=distance(result.distance_m),
        points=earned,
        notes=", ".join(notes),
    )


def _place(participant: Participant) -> str:
    medal = PODIUM.get(participant.place or 0) if participant.points else None
    return medal or f"{participant.place}."


def _leaders(answer: Answer) -> str | None:
    if len(answer.totals) == 1:
        return _("So far: {points}.").format(points=points(answer.totals[0][1]))
    leaders = [f"{name} {number(total)}" for name, total in answer.totals[:LEADERS_SHOWN] if total]
    return _("In the lead: {leaders}").format(leaders=" · ".join(leaders)) if leaders else None


def _verdict(participants: Sequence[Participant]) -> str:
    winners = [each for each in participants if each.won]
    if not winners:
        return _("Nobody scored: the target got away.")
    level = [each for each in participants if each.points == winners[0].points]
    if len(level) > len(winners):
        text = ngettext(
            "Level on points: {names} wins with the closest guess!",
            "Level on points: {names} win with the closest guess!",
            len(winners),
        )
    else:
        text = ngettext("{names} wins!", "{names} win!", len(winners))
    return fill("🏆 <b>{verdict}</b>", verdict=text.format(names=listed(winners)))
