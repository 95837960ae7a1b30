"""How claims held up: after a round, before the vote, and once everything is known."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from bot.text import distance, fill, folded, lines, listed, paragraphs
from games.messages.units import duration
from roles.disclosure import Confession, Evidence, Finding, Person
from roles.messages.claims import in_words
from roles.rules.claims import Origin

MARKS = {True: "✅", False: "❌"}
SILENT = "▫️"
FOLDED_FROM = 11


def ring(evidence: Evidence) -> str:
    return _(
        "🎯 Winning ring: {distance}. Your last guess (or a hit) counts for your side; "
        "your best, for your points."
    ).format(distance=distance(evidence.ring_m))


def findings(evidence: Evidence) -> str | None:
    if not evidence.findings:
        return None
    rows = lines(
        *(
            f"{MARKS[each.fitted]} {each.statement.speaker.name}: {in_words(each.statement)}"
            for each in evidence.findings
        )
    )
    title = fill(_("🔎 <b>Which claims fitted the place</b>"))
    return lines(title, folded(rows) if len(evidence.findings) >= FOLDED_FROM else rows)


def recap(record: Mapping[Person, Sequence[Finding | None]]) -> str | None:
    """A mark a round for each player; then, folded, what did not fit."""
    if not any(any(rounds) for rounds in record.values()):
        return None
    marks = (
        "".join(MARKS[each.fitted] if each else SILENT for each in rounds) + f" {person.name}"
        for person, rounds in record.items()
    )
    misfits = [
        _("❌ {name}, round {number}: {claim}").format(
            name=person.name, number=number, claim=in_words(each.statement)
        )
        for person, rounds in record.items()
        for number, each in enumerate(rounds, start=1)
        if each and not each.fitted
    ]
    return paragraphs(
        lines(
            fill(_("🗂 <b>What each of you said, round by round</b>")),
            *marks,
            _("✅ fitted · ❌ didn't fit · ▫️ kept quiet"),
        ),
        folded(lines(*misfits)) if misfits else None,
    )


def debate_opens(seconds: int) -> str:
    text = _("💬 <b>Who lied?</b> You have {time} to argue before the vote.")
    return fill(text, time=duration(seconds))


def liars(confessions: Sequence[Confession]) -> str | None:
    """Who lied in each round, by name only: the breakdown has the words."""
    rows = []
    for number in sorted({each.number for each in confessions}):
        for origin, row in (
            (Origin.LIE, _("Round {number}, lies: {names}")),
            (Origin.HACKED, _("Round {number}, hacked and unaware: {names}")),
        ):
            names = [
                each.finding.statement.speaker.name
                for each in confessions
                if (each.number, each.origin) == (number, origin)
            ]
            rows += [row.format(number=number, names=listed(names))] if names else []
    if not confessions:
        return None
    return lines(fill(_("🤥 <b>Who lied</b>")), *(rows or [_("Nobody.")]))


def in_breakdown(confession: Confession) -> str:
    origins = {
        Origin.REPORT: _("their own report"),
        Origin.HACKED: _("hacked, and unaware"),
        Origin.LIE: _("a lie"),
    }
    return _("{mark} Said «{claim}»: {origin}").format(
        mark=MARKS[confession.finding.fitted],
        claim=in_words(confession.finding.statement),
        origin=origins[confession.origin],
    )


def last_guess(metres: float) -> str:
    return _("last: {distance}").format(distance=distance(metres))
