"""What a player is told in private: their role, and each round's papers."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.keyboards import Keyboard, button
from bot.text import fill, lines, listed, paragraphs, shorten, width
from games.models import Side
from roles.disclosure import Analysis, Briefing, Dossier, Hacking
from roles.labels import REPORT_LABELS, ROLE_EMOJI, ROLE_LABELS
from roles.messages import claims, reports
from roles.messages.name_buttons import people_buttons as people_buttons
from roles.rules import limits
from roles.rules.casting import Role

# Of the 1,024 characters under a report's map.
_ROOM_FOR_NAMES = 400


def role_card(dossier: Dossier) -> tuple[str, Keyboard]:
    """The message that gives a player their role. It is one line for everyone, the hacker too."""
    line = _role(dossier)
    if dossier.hacking:
        line = fill("{role} {ask}", role=line, ask=_("Quick, pick your first victim:"))
    return line, _buttons(dossier)


def round_papers(dossier: Dossier) -> tuple[str, Keyboard]:
    return _papers(dossier), _buttons(dossier)


def whole(dossier: Dossier) -> tuple[str, Keyboard]:
    return paragraphs(_role(dossier), _papers(dossier)), _buttons(dossier)


def _role(dossier: Dossier) -> str:
    sides = {
        Side.AGENTS: _("on the agents' side"),
        Side.MOLES: _("on the moles' side"),
        Side.LONERS: _("on nobody's side"),
    }
    missions = {
        Role.AGENT: _("Share your reports, find the target and unmask the moles."),
        Role.ANALYST: _("You can check one report a round. Don't let the moles spot you."),
        Role.MOLE: _("Lead the agents astray without being caught."),
        Role.HACKER: _("Each round you falsify someone's report."),
        Role.BOUNTY_HUNTER: _("You win with the closest guess of {rounds} rounds."),
        Role.JESTER: _("You win by being the most accused in the final vote ({votes} or more)."),
    }
    mission = missions[dossier.role].format(rounds=limits.BOUNTY_ROUNDS, votes=limits.JESTER_VOTES)
    return fill(
        _("{emoji} Your role in «{group}»: <b>{role}</b>, {side}. {mission}"),
        emoji=ROLE_EMOJI[dossier.role],
        group=dossier.group,
        role=ROLE_LABELS[dossier.role],
        side=sides[dossier.role.side],
        mission=" ".join(filter(None, [mission, _accomplices(dossier)])),
    )


def _accomplices(dossier: Dossier) -> str | None:
    if dossier.role.side is not Side.MOLES:
        return None
    if not dossier.fellow_moles:
        return _("There are no other moles.")
    text = ngettext(
        "The other mole is {names}.", "The other moles are {names}.", len(dossier.fellow_moles)
    )
    return text.format(names=listed(person.name for person in dossier.fellow_moles))


def _papers(dossier: Dossier) -> str:
    briefing = dossier.briefing
    return paragraphs(
        _report(dossier.group, briefing) if briefing else None,
        _said(briefing) if briefing else None,
        _analysis(briefing.analysis) if briefing and briefing.analysis else None,
        _hacking(dossier.hacking, in_round=bool(briefing)) if dossier.hacking else None,
    )


def _report(group: str, briefing: Briefing) -> str:
    title = fill(_("📁 <b>Round {number}</b> · «{group}»"), number=briefing.number, group=group)
    kind = REPORT_LABELS[briefing.kind]
    if briefing.country is None:
        says = reports.reading(briefing.kind, briefing.content, briefing.sighting)
        return lines(title, fill(_("Your report (<b>{kind}</b>): {says}"), kind=kind, says=says))
    turned = _(
        "🤫 You know this photo, so this round you play for the moles. Your guesses are decoys: "
        "you score if the agents end far off, and nothing if one of yours lands close."
    )
    return lines(
        title,
        turned if briefing.turned else None,
        fill(_("Where the target is: <b>{country}</b>."), country=briefing.country),
        _cover(briefing),
    )


def _cover(briefing: Briefing) -> str:
    kind = REPORT_LABELS[briefing.kind]
    if not (briefing.claimable or briefing.said):
        return fill(_("Your cover: a <b>{kind}</b> report. Make up what it says."), kind=kind)
    says = reports.reading(briefing.kind, briefing.content, briefing.sighting)
    return fill(_("Your cover (<b>{kind}</b>), a lie ready to share: {says}"), kind=kind, says=says)


def _said(briefing: Briefing) -> str | None:
    if not briefing.said:
        return None
    return fill(_("📣 You said: <b>{claim}</b>"), claim=claims.in_words(briefing.said))


def _analysis(analysis: Analysis) -> str:
    room = _ROOM_FOR_NAMES // len(analysis.kinds)
    rows = [
        f"• {label}: {listed(names)}"
        for kind, label in REPORT_LABELS.items()
        if (
            names := [
                _abridged(who.name, room) for who, held in analysis.kinds.items() if held == kind
            ]
        )
    ]
    return lines(_("🧠 The others' reports:"), *rows, "", _check(analysis))


def _abridged(name: str, room: int) -> str:
    """Its end stays, since that is what tells namesakes apart."""
    return name if width(name) <= room else shorten(name, room - 3) + name[-3:]


def _check(analysis: Analysis) -> str:
    if not analysis.check:
        return _("You can check whether one of them is true:")
    person, is_true = analysis.check
    if is_true:
        return fill(_("✅ <b>{name}</b> holds a true report."), name=person.name)
    return fill(_("❌ <b>{name}</b> holds no true report."), name=person.name)


def _hacking(hacking: Hacking, *, in_round: bool) -> str:
    victim = hacking.current.name if hacking.current else _("an agent at random")
    if hacking.next:
        coming = _("Your victim in round {number}: {name}. You can still change:")
    else:
        coming = _("Pick your victim for round {number}:")
    name = hacking.next.name if hacking.next else ""
    return lines(
        _("💻 This round's victim: {name}.").format(name=victim) if in_round else None,
        coming.format(number=hacking.next_number, name=name) if hacking.next_number else None,
    )


def _buttons(dossier: Dossier) -> Keyboard:
    briefing = dossier.briefing
    if not briefing or not briefing.claimable:
        return _power_buttons(dossier)
    share = button(_("📣 Share"), "share", dossier.seat, briefing.round_id)
    compose = button(_("✏️ Say something else"), "compose", dossier.seat, briefing.round_id, "")
    return [[share, compose], *_power_buttons(dossier)]


def _power_buttons(dossier: Dossier) -> Keyboard:
    briefing, hacking = dossier.briefing, dossier.hacking
    if hacking and hacking.next_number:
        return people_buttons(dossier.targets, "hack", dossier.seat, hacking.next_number)
    if briefing and briefing.analysis and not briefing.analysis.check:
        return people_buttons(dossier.others, "check", dossier.seat, briefing.round_id)
    return ()
