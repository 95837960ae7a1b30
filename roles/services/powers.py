"""The hacker's pick and the analyst's check. The game comes locked.

A refusal depends only on the player's own dossier, so a forged button learns nothing.
"""

from django.utils.translation import gettext as _

from bot.context import Refusal, StaleButton
from games.models import Game, Participant
from roles import disclosure


def pick_victim(game: Game, hacker: Participant, *, number: int, victim_id: int) -> None:
    dossier = disclosure.dossier(game, hacker)
    if not dossier.hacking or victim_id not in {person.seat for person in dossier.targets}:
        raise StaleButton
    if number != dossier.hacking.next_number:
        raise Refusal(_("Too late: that round's reports have gone out."))
    game.picks.update_or_create(number=number, defaults={"victim_id": victim_id})


def check(game: Game, analyst: Participant, *, round_id: int, suspect_id: int) -> None:
    dossier = disclosure.dossier(game, analyst)
    briefing = dossier.briefing
    if not briefing or briefing.round_id != round_id:
        raise Refusal(_("Too late: that round is over."))
    if not briefing.analysis or suspect_id not in {person.seat for person in dossier.others}:
        raise StaleButton
    if briefing.analysis.check:
        raise Refusal(_("You've already checked someone this round."))
    game.round.reports.filter(participant=suspect_id).update(checked=True)
