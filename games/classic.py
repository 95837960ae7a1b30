"""Classic mode: everyone for themselves, and guesses in plain sight."""

from collections.abc import Sequence

from bot import outbox
from bot.models import GroupSettings, Lane
from games import aftermath, disclosure
from games.aftermath import outcome
from games.messages import results as result_messages
from games.messages import rounds as round_messages
from games.messages import status as status_messages
from games.models import Game, Participant, Result, Round
from games.modes import Mode
from games.rules import draw
from games.services import results
from photobank.candidate import Candidate


class Classic(Mode):
    key = "classic"
    precedence = 0

    def suits(self, settings: GroupSettings, player_count: int) -> bool:
        return True

    def drawable(
        self, bank: Sequence[Candidate], player_ids: set[int], settings: GroupSettings
    ) -> draw.Tiers:
        return draw.classic_tiers(bank, player_ids, own_photos=settings["own_photos"])

    def game_started(self, game: Game) -> None:
        outbox.send(game.address.silently(), round_messages.classic_begins(game))

    def round_shown(self, round_: Round) -> None:
        for participant in round_.game.participants.filter(player__in=round_.insiders.all()):
            view = disclosure.view_of(round_, participant)
            outbox.tell(participant.player, round_messages.you_sit_out(view), lane=Lane.ROUND)

    def status_text(self, headline: str, progress: disclosure.Progress) -> str:
        return status_messages.with_guessers(headline, progress.guesses, progress.places)

    def closes_borders(self, round_: Round, participant: Participant) -> bool:
        return not round_.insiders.filter(pk=participant.player_id).exists()

    def score(self, round_: Round) -> list[Result]:
        everyone = round_.game.participants.all()
        insiders = list(everyone.filter(player__in=round_.insiders.all()))
        scored = results.for_precision(round_, [each for each in everyone if each not in insiders])
        return scored + [results.for_sitting_out(round_, each, scored) for each in insiders]

    def round_scored(self, round_: Round) -> None:
        text = result_messages.round_results(disclosure.view_of(round_))
        outbox.send(round_.game.address.silently(), text, buttons=aftermath.round_buttons(round_))

    def winners(self, game: Game, participants: Sequence[Participant]) -> list[Participant]:
        return [each for each in participants if each.place == 1 and each.points]

    def game_finished(self, game: Game) -> None:
        outcome.announce(game)

    def outcome(self, game: Game) -> str:
        participants = game.participants.select_related("player").order_by("place", "pk")
        return result_messages.standings(list(participants))
