"""The reveal: everything that was secret."""

from collections import Counter

from django.utils.translation import gettext as _

from bot.text import fill, folded, lines, listed, paragraphs
from games.messages.units import points
from games.models import Participant, Side
from roles.disclosure import Reveal
from roles.labels import ROLE_EMOJI, ROLE_LABELS
from roles.messages import evidence
from roles.messages.announcements import score


def everything(reveal: Reveal) -> str:
    """The reveal's message.

    The winning side leads, then a loner who won, then the rest; each by points.
    """
    side = reveal.ending.winner
    seats = sorted(reveal.standings, key=lambda seat: (seat.side != side, not seat.won))
    return paragraphs(
        _verdict(reveal),
        lines(*(_standing(seat) for seat in seats if seat.won)),
        lines(*(_standing(seat) for seat in seats if not seat.won)),
        folded(
            paragraphs(
                _coup(reveal), _votes(reveal), _hacks(reveal), evidence.liars(reveal.confessions)
            )
        ),
    )


def _verdict(reveal: Reveal) -> str:
    ending = reveal.ending
    if ending.winner is Side.AGENTS:
        title = _("🎭 <b>The reveal: the agents win!</b>")
    else:
        title = _("🎭 <b>The reveal: the moles win!</b>")
    if ending.winner_before_coup is Side.AGENTS:
        tie_break = _("The vote broke the tie: a mole was among the most accused.")
    else:
        tie_break = _("The vote broke the tie: no mole was among the most accused.")
    loners = (
        fill(
            _("{emoji} <b>{name}</b> also wins, alone, as the {role}."),
            emoji=ROLE_EMOJI[seat.role],
            name=seat.name,
            role=ROLE_LABELS[seat.role],
        )
        for seat in reveal.standings
        if ending.wins_alone(seat.pk)
    )
    return lines(
        fill(title),
        score(ending.round_winners),
        None if ending.leader else tie_break,
        _("But the coup turned the game around.") if ending.coup_succeeded else None,
        *loners,
    )


def _standing(seat: Participant) -> str:
    return fill(
        "{mark} <b>{name}</b> · {emoji} {role} · {points}",
        mark="🏆" if seat.won else "▫️",
        name=seat.name,
        emoji=ROLE_EMOJI[seat.role],
        role=ROLE_LABELS[seat.role],
        points=points(seat.points),
    )


def _hacks(reveal: Reveal) -> str | None:
    rows = []
    for hack in reveal.hacks:
        row = _("Round {number}: {name} (in vain)") if hack.wasted else _("Round {number}: {name}")
        rows.append(row.format(number=hack.round.number, name=reveal.names[hack.victim_id]))
    return lines(fill(_("💻 <b>The hacker's victims</b>")), *rows) if rows else None


def _coup(reveal: Reveal) -> str | None:
    ending = reveal.ending
    if not ending.has_coup:
        return None
    if ending.coup_target is None:
        return fill(_("🗡 <b>The coup failed</b>: the moles named nobody."))
    if ending.coup_succeeded:
        outcome = _("🗡 <b>The coup succeeded</b>: the moles named {name}.")
    else:
        outcome = _("🗡 <b>The coup failed</b>: the moles named {name}.")
    return lines(
        fill(outcome, name=reveal.names[ending.coup_target]),
        *(f"{reveal.names[mole]} → {reveal.names[to]}" for mole, to in ending.coup_choices.items()),
    )


def _votes(reveal: Reveal) -> str:
    votes, names = reveal.ending.votes, reveal.names
    rows = (
        fill(
            _("Against <b>{name}</b> ({count}): {voters}"),
            name=names[accused],
            count=count,
            voters=listed(names[voter] for voter in names if votes.get(voter) == accused),
        )
        for accused, count in Counter(votes.values()).most_common()
    )
    silent = listed(name for seat, name in names.items() if seat not in votes)
    abstentions = _("Didn't vote: {names}").format(names=silent) if votes else _("Nobody voted.")
    return lines(fill(_("🗳 <b>The votes</b>")), *rows, abstentions if silent else None)
