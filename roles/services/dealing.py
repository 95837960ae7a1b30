"""Dealing roles and reports. The game comes locked."""

from collections.abc import Callable
from random import Random, SystemRandom

from bot import outbox
from bot.keyboards import Keyboard
from bot.models import Lane
from games import selectors as game_selectors
from games.models import Game, Participant, Round
from roles import disclosure, report_maps, selectors
from roles.messages import dossiers
from roles.models import Hack, Report
from roles.rules import casting, editions, handout

# Apart from the photo draw's, so that nothing public follows from what was dealt.
rng: Random = SystemRandom()


def deal_roles(game: Game) -> None:
    seats = game_selectors.seats(game)
    roles = casting.deal([seat.pk for seat in seats], game.settings, rng)
    for seat in seats:
        seat.role, seat.side = roles[seat.pk], roles[seat.pk].side
    Participant.objects.bulk_update(seats, ["role", "side"])
    tell_everyone(game, dossiers.role_card)


def deal_reports(round_: Round) -> None:
    game = round_.game
    pick = game.picks.filter(number=round_.number).first()
    papers, victim = handout.hand_out(
        selectors.roles(game),
        selectors.scene(round_),
        insiders=selectors.insider_seats(round_),
        pick=pick.victim_id if pick else None,
        rng=rng,
        edition=editions.of(game.settings),
    )
    Report.objects.bulk_create(
        Report(round=round_, participant_id=seat, **paper._asdict())
        for seat, paper in papers.items()
    )
    if victim:
        wasted = papers[victim].truth is not handout.Truth.FALSE
        Hack.objects.create(round=round_, victim_id=victim, wasted=wasted)
    tell_everyone(game, dossiers.round_papers)


def tell_everyone(game: Game, write: Callable[[disclosure.Dossier], tuple[str, Keyboard]]) -> None:
    """Send each player one private message, in order of joining.

    Whose phone buzzes, and when, then says nothing.
    """
    seats = game_selectors.seats(game)
    for seat, dossier in zip(seats, disclosure.dossiers(game, seats), strict=True):
        text, buttons = write(dossier)
        drawing = report_maps.order(game, dossier.briefing)
        outbox.tell(
            seat.player, text, lane=Lane.ROUND, buttons=buttons, protected=True, drawing=drawing
        )
