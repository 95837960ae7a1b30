"""One made-up Topos game: the deal, reports, hacks, the coup and the vote."""

from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta

from bot.models import Player
from games.models import Result, Round, Side
from games.rules import scoring
from rankings.history.playing import ClassicGame, Guesses
from rankings.selectors.played import TOPOS_MODE
from roles.models import Ballot, Coup, Hack, Pick, Report
from roles.rules import casting, editions, handout, limits, reports
from roles.rules.casting import Role
from roles.rules.ending import Ending
from roles.services.results import from_guesses

TURNOUT = 0.85


class ToposGame(ClassicGame):
    roles: dict[int, Role]

    def begin(self) -> None:
        self.game.mode = TOPOS_MODE
        self.roles = casting.deal(list(self.seats), self.game.settings, self.rng)
        for player_id, role in self.roles.items():
            self.seats[player_id].role, self.seats[player_id].side = role, role.side

    def choose_source(self) -> Player:
        outsiders = [each for each in self.skills if each.pk not in self.seats]
        # A bank runs out of outsiders' photos now and then.
        return self.rng.choice(outsiders if outsiders and self.rng.random() < 0.8 else self._anyone)

    def sends_decoys(self, player_id: int, round_: Round) -> bool:
        return handout.sends_decoys(self.roles[player_id], insider=player_id == round_.source_id)

    def sits_out(self, player_id: int, round_: Round) -> bool:
        return False

    def score(self, round_: Round, guesses: Guesses) -> dict[int, Result]:
        papers = self._hand_out(round_)
        hacked = {key for key, paper in papers.items() if paper.truth is handout.Truth.FALSE}
        insiders = {key for key in self.seats if key == round_.source_id}
        return from_guesses(round_, guesses, self.seats, insiders=insiders, hacked=hacked)

    def conclude(self, now: datetime) -> datetime:
        closest = Counter(
            player_id
            for player_id, results in self.results.items()
            for result in results
            if scoring.Kind.CLOSEST in result.points_by_kind
        )
        winners = [round_.winning_side for round_ in self.rounds]
        ending = Ending(self.roles, winners, closest, edition=editions.LATEST)
        if ending.leader and ending.has_coup:
            ending, now = self._vote(*self._coup(ending, now))
        else:
            ending, now = self._vote(ending, now)
            if ending.has_coup:
                ending, now = self._coup(ending, now)

        self.game.winning_side = ending.winner
        self.add_up({player_id: ending.points_of(player_id) for player_id in self.seats})
        for player_id, seat in self.seats.items():
            seat.won = ending.wins(player_id)
        return now

    @property
    def _anyone(self) -> list[Player]:
        """Whose photos may be drawn: a player's only if that leaves enough agents."""
        spare = casting.lineup(len(self.seats), self.game.settings).agents > limits.MIN_AGENTS
        return [each for each in self.skills if spare or each.pk not in self.seats]

    def _hand_out(self, round_: Round) -> dict[int, handout.Paper]:
        pick = None
        if Role.HACKER in self.roles.values() and self.rng.random() < TURNOUT:
            pick = self.rng.choice(self._non_moles())
            self.draft.add(Pick(game=self.game, number=round_.number, victim=self.seats[pick]))
        taken_at = round_.photo.taken_at if round_.photo else None
        papers, victim = handout.hand_out(
            self.roles,
            reports.Scene(
                round_.point, round_.sighting, taken_at, round_.altitude_m, self.game.clue_scale_km
            ),
            insiders={each for each in self.seats if each == round_.source_id},
            pick=pick,
            rng=self.rng,
            edition=editions.LATEST,
        )
        checked = None
        analyst = next((p for p, role in self.roles.items() if role is Role.ANALYST), None)
        if analyst and analyst != round_.source_id and self.rng.random() < TURNOUT:
            checked = self.rng.choice([each for each in self.seats if each != analyst])
        for player_id, paper in papers.items():
            held = {"participant": self.seats[player_id], "checked": player_id == checked}
            self.draft.add(Report(round=round_, **held, **paper._asdict()))
        if victim:
            wasted = papers[victim].truth is not handout.Truth.FALSE
            self.draft.add(Hack(round=round_, victim=self.seats[victim], wasted=wasted))
        return papers

    def _coup(self, ending: Ending, now: datetime) -> tuple[Ending, datetime]:
        targets = self._non_moles()
        options = {player_id: targets for player_id in self.seats if player_id not in targets}
        ending = replace(ending, coup_choices=self._poll(Ballot.Poll.COUP, options, now))
        target = self.seats.get(ending.coup_target or 0)
        self.draft.add(Coup(game=self.game, target=target, succeeded=ending.coup_succeeded))
        return ending, now + timedelta(seconds=limits.COUP_S)

    def _vote(self, ending: Ending, now: datetime) -> tuple[Ending, datetime]:
        # Moles and the jester are listed twice: they do look suspicious.
        odd = [
            p for p, role in self.roles.items() if role.side is Side.MOLES or role is Role.JESTER
        ]
        options = {voter: [p for p in (*self.seats, *odd) if p != voter] for voter in self.seats}
        ending = replace(ending, votes=self._poll(Ballot.Poll.VOTE, options, now))
        return ending, now + timedelta(seconds=limits.VOTE_S)

    def _poll(
        self, poll: Ballot.Poll, options: dict[int, list[int]], now: datetime
    ) -> dict[int, int]:
        voters = [voter for voter in options if self.rng.random() < TURNOUT]
        self.rng.shuffle(voters)
        ballots = {voter: self.rng.choice(options[voter]) for voter in voters}
        for order, (voter, choice) in enumerate(ballots.items(), start=1):
            seats = {"voter": self.seats[voter], "choice": self.seats[choice]}
            cast_at = now + timedelta(seconds=order / 2)
            self.draft.add(Ballot(game=self.game, poll=poll, cast_at=cast_at, **seats))
        return ballots

    def _non_moles(self) -> list[int]:
        return [each for each, role in self.roles.items() if role.side is not Side.MOLES]
