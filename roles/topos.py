"""Topos mode: agents hunt the target while moles, hidden among them, lead them astray."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from bot import outbox
from bot.durations import scaled
from bot.models import GroupSettings
from games import aftermath
from games.aftermath import outcome
from games.disclosure import Progress, view_of
from games.messages.status import with_guessers
from games.models import Game, Participant, Result, Round
from games.modes import Mode
from games.rules.draw import Tiers
from games.services import phases, rounds
from geo.maps import Evidence
from photobank.candidate import Candidate
from roles import aftermath as extras
from roles import disclosure, labels, selectors
from roles.messages import announcements, reveal
from roles.models import Phase
from roles.rules import casting, limits
from roles.services import claims, dealing, endgame, results


class Topos(Mode):
    key = "topos"
    precedence = 2
    hides_points = True
    steps = {
        Phase.DEALING: rounds.begin,
        Phase.COUP: endgame.close_coup,
        Phase.DEBATE: endgame.close_debate,
        Phase.VOTE: endgame.close_vote,
    }
    role_labels = labels.ROLE_LABELS
    point_labels = labels.POINT_LABELS

    def suits(self, settings: GroupSettings, player_count: int) -> bool:
        return settings["topos_mode"] and player_count >= limits.MIN_PLAYERS

    def drawable(
        self, bank: Sequence[Candidate], player_ids: set[int], settings: GroupSettings
    ) -> Tiers:
        return casting.photo_tiers(bank, player_ids, settings)

    def game_started(self, game: Game) -> None:
        lineup = casting.lineup(game.participants.count(), game.settings)
        outbox.send(game.address.silently(), announcements.topos_begins(game, lineup))
        dealing.deal_roles(game)

    def prologue(self, game: Game, now: datetime) -> bool:
        phases.enter(game, Phase.DEALING, until=now + scaled(limits.DEALING_S), now=now)
        return True

    def round_shown(self, round_: Round) -> None:
        dealing.deal_reports(round_)

    def status_text(self, headline: str, progress: Progress) -> str:
        return with_guessers(headline, progress.guesses, progress.places)

    def closes_borders(self, round_: Round, participant: Participant) -> bool:
        return True  # a decoy too, or its sender would stand out

    def score(self, round_: Round) -> list[Result]:
        return results.score(round_)

    def round_scored(self, round_: Round) -> None:
        claims.publish(round_)
        winners = selectors.round_winners(round_.game)
        text = announcements.round_results(view_of(round_), winners, disclosure.evidence(round_))
        outbox.send(round_.game.address.silently(), text, buttons=aftermath.round_buttons(round_))

    def map_evidence(self, round_: Round) -> Evidence | None:
        return extras.map_evidence(round_)

    def breakdown_notes(self, game: Game) -> Mapping[tuple[int, int], Sequence[str]]:
        return extras.breakdown_notes(game)

    def epilogue(self, game: Game, now: datetime) -> bool:
        endgame.begin(game, now)
        return True

    def game_points(self, game: Game) -> Mapping[int, Mapping[str, int]]:
        ending = selectors.ending(game)
        return {seat: ending.points_of(seat) for seat in ending.roles}

    def winners(self, game: Game, participants: Sequence[Participant]) -> list[Participant]:
        ending = selectors.ending(game)
        return [each for each in participants if ending.wins(each.pk)]

    def game_finished(self, game: Game) -> None:
        outcome.announce(game)

    def outcome(self, game: Game) -> str:
        return reveal.everything(disclosure.reveal(game))
