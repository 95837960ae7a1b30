"""One made-up classic game, written as the real one would be recorded."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from random import Random

from bot.models import Group, Player
from games import modes
from games.models import Game, Guess, Participant, Phase, Rating, Result, Round
from games.rules import limits, pay, scoring
from games.services import results
from games.services.drawing import on_photo
from photobank.models import Photo
from rankings.history import guessing, photos
from rankings.history.draft import Draft

Guesses = Mapping[scoring.Attempt, Guess]


class ClassicGame:
    """Plays one made-up classic game into a draft.

    Seats and results are keyed by player id, since nothing has a key of its own yet.
    """

    def __init__(
        self,
        group: Group,
        players: Sequence[Player],
        skills: Mapping[Player, float],
        *,
        draft: Draft,
        rng: Random,
    ) -> None:
        self.players, self.skills, self.draft, self.rng = players, skills, draft, rng
        self.game = draft.add(Game(group=group, opener=players[0], played_with=group.settings))
        self.seats = {
            each.pk: draft.add(Participant(game=self.game, player=each)) for each in players
        }
        self.rounds: list[Round] = []
        self.results: dict[int, list[Result]] = {player_id: [] for player_id in self.seats}

    def play(self, opened_at: datetime) -> None:
        game = self.game
        game.rounds_planned = game.played_with["rounds"] = self.rng.choice([3, 5, 5, 5, 5, 7])
        game.opened_at = opened_at
        game.started_at = now = opened_at + timedelta(seconds=limits.LOBBY_S)
        self.begin()
        for number in range(1, game.rounds_planned + 1):
            now = self._play_round(number, now + timedelta(seconds=limits.INTERMISSION_S))
        game.ended_at = game.moved_at = self.conclude(now)
        game.phase = Phase.FINISHED
        game.settled_at = game.ended_at + timedelta(seconds=pay.RATING_WINDOW_S)

    def begin(self) -> None:
        secret = self.rng.random() < 0.15
        self.game.mode = "secret_classic" if secret else "classic"
        self.game.played_with |= {"secret_classic": secret, "topos_mode": False}

    def choose_source(self) -> Player:
        outsiders = [each for each in self.skills if each.pk not in self.seats]
        if not outsiders:
            self.game.played_with["own_photos"] = True
        return self.rng.choice(outsiders or self.players)

    def sends_decoys(self, player_id: int, round_: Round) -> bool:
        return False

    def sits_out(self, player_id: int, round_: Round) -> bool:
        return player_id == round_.source_id

    def score(self, round_: Round, guesses: Guesses) -> dict[int, Result]:
        playing = [each for each in self.seats if not self.sits_out(each, round_)]
        scored = self.for_precision(round_, guesses, playing)
        return scored | {
            key: results.for_sitting_out(round_, seat, scored.values())
            for key, seat in self.seats.items()
            if key not in playing
        }

    def conclude(self, now: datetime) -> datetime:
        """Fix the totals and the winners. Returns when the game ended."""
        self.add_up({})
        for seat in modes.of(self.game).winners(self.game, list(self.seats.values())):
            seat.won = True
        return now

    def for_precision(
        self, round_: Round, guesses: Guesses, player_ids: Sequence[int]
    ) -> dict[int, Result]:
        return results.from_guesses(round_, guesses, {key: self.seats[key] for key in player_ids})

    def add_up(self, bonuses: Mapping[int, Mapping[str, int]]) -> None:
        results.add_up(self.seats, self.results, bonuses)

    def _play_round(self, number: int, now: datetime) -> datetime:
        round_ = self._draw(number, now)
        aims = {
            player_id: guessing.Aim(
                seat, self.skills[seat.player], self.sends_decoys(player_id, round_)
            )
            for player_id, seat in self.seats.items()
            if not self.sits_out(player_id, round_)
        }
        guesses = guessing.play(round_, aims, self.rng)
        for guess in guesses.values():
            self.draft.add(guess)
        for player_id, result in self.score(round_, guesses).items():
            self.results[player_id].append(self.draft.add(result))
        assert round_.closed_at
        self._rate(round_, guesses, round_.closed_at)
        return round_.closed_at

    def _draw(self, number: int, now: datetime) -> Round:
        game = self.game
        photo = photos.new_photo(game.group, self.choose_source(), before=now, rng=self.rng)
        photo.state = Photo.State.PLAYED
        round_ = on_photo(self.draft.add(photo), game, number, self.rng)
        round_.source, round_.state, round_.shown_at = photo.source, Round.State.SCORED, now
        self.rounds.append(self.draft.add(round_))
        self.draft.add(Round.insiders.through(round=round_, player=photo.source))
        return round_

    def _rate(self, round_: Round, guesses: Guesses, now: datetime) -> None:
        liking = self.rng.betavariate(5, 1)
        votes = []
        for player_id, seat in self.seats.items():
            if player_id != round_.source_id and self.rng.random() < 0.45:
                votes.append(good := self.rng.random() < liking)
                rated_at = now + timedelta(seconds=self.rng.uniform(2, 60))
                self.draft.add(Rating(round=round_, participant=seat, good=good, rated_at=rated_at))
        guessers = {attempt.player for attempt in guesses} - {round_.source_id}
        reception = pay.Reception(len(guessers), votes.count(True), votes.count(False))
        round_.source_pay = reception.pay
        if round_.photo and reception.verdict is pay.Verdict.RETIRED:
            round_.photo.state = Photo.State.RETIRED
