"""Finished games as facts, in a fixed number of queries however many they are."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from zoneinfo import ZoneInfo

from games.models import Game, Guess, Participant, Result, Round, Side
from games.rules import scoring
from medals.rules.facts import Decoy, Fact, Match, Opening, Scene, Seat, Shot, Showing, Turn
from roles.models import Ballot, Coup, Report
from roles.rules.handout import Truth


class Record:
    """The rows of some finished games, read once, from which `facts_of` makes each game's facts."""

    def __init__(self, games: Sequence[Game]) -> None:
        self._participants: dict[int, list[Participant]] = defaultdict(list)
        for participant in Participant.objects.filter(game__in=games).order_by("place", "pk"):
            self._participants[participant.game_id].append(participant)

        rounds = list(Round.objects.filter(game__in=games, state=Round.State.SCORED))
        self._rounds: dict[int, list[Round]] = defaultdict(list)
        for round_ in rounds:
            self._rounds[round_.game_id].append(round_)

        self._results: dict[int, dict[int, Result]] = defaultdict(dict)
        for result in Result.objects.filter(round__in=rounds).order_by("participant"):
            self._results[result.round_id][result.participant_id] = result

        self._guesses: dict[int, list[Guess]] = defaultdict(list)
        for guess in Guess.objects.filter(round__in=rounds).order_by("sent_at", "message_id", "pk"):
            self._guesses[guess.round_id].append(guess)

        false_reports = Report.objects.filter(round__in=rounds, truth=Truth.FALSE)
        self._misinformed = set(false_reports.values_list("round", "participant"))
        votes = Ballot.objects.filter(game__in=games, poll=Ballot.Poll.VOTE)
        self._suspects = dict(votes.values_list("voter", "choice__player"))
        coups = Coup.objects.filter(game__in=games, succeeded=True)
        self._overthrown = set(coups.values_list("game", flat=True))

    def facts_of(self, game: Game) -> list[Fact]:
        """A game's facts, in the order that settles who was first.

        They go round by round, each by the time of its guesses; then come the seats, from the
        winner's.
        """
        match = self._match(game)
        seats = {each.pk: self._seat(each, match) for each in self._participants[game.pk]}
        match.seats = list(seats.values())
        facts: list[Fact] = [Opening(game.opener_id)] if game.opener_id else []
        photos_of: Counter[int] = Counter()
        for round_ in self._rounds[game.pk]:
            scene = _scene(round_, players=len(seats))
            match.scenes.append(scene)
            facts += self._guessing(round_, scene, seats)
            if source := round_.source_id:
                photos_of[source] += 1
                photo = (round_.taken_date, round_.taken_time, round_.altitude_m)
                facts.append(Showing(source, scene, match.began.date(), *photo, photos_of[source]))
        return [*facts, *match.seats]

    def _match(self, game: Game) -> Match:
        assert game.started_at
        assert game.ended_at
        # The zone that it was played in, so that a later change of zone rewrites no medal.
        zone = ZoneInfo(game.settings["time_zone"])
        began, ended = game.started_at.astimezone(zone), game.ended_at.astimezone(zone)
        return Match(game.mode, began, ended, coup_succeeded=game.pk in self._overthrown)

    def _seat(self, participant: Participant, match: Match) -> Seat:
        return Seat(
            participant.player_id,
            match,
            side=participant.side,
            role=participant.role,
            won=participant.won,
            points=participant.points,
            points_by_kind=participant.points_by_kind,
            suspect=self._suspects.get(participant.pk),
        )

    def _guessing(self, round_: Round, scene: Scene, seats: dict[int, Seat]) -> Iterator[Fact]:
        results = self._results[round_.pk]
        shots: dict[int, list[Shot]] = defaultdict(list)
        order: dict[Shot | None, int] = {}
        for guess in self._guesses[round_.pk]:
            seat_id = guess.participant_id
            seat, result = seats[seat_id], results[seat_id]
            if result.sat_out or guess.distance_m is None:
                continue
            if scene.closed_by is None and guess.distance_m <= scoring.HIT_M:
                scene.closed_by = seat.player
            if result.decoy:
                yield Decoy(seat.player, guess.distance_m, by_mole=seat.side == Side.MOLES)
            else:
                own = shots[seat_id]
                own.append(
                    Shot(seat.player, len(own) + 1, guess.seconds, guess.distance_m, guess.point)
                )
                order[own[-1]] = len(order)
                yield own[-1]

        for seat_id, result in results.items():
            seat = seats[seat_id]
            seat.last_round_points = result.points
            if scoring.competed(sat_out=result.sat_out, decoy=result.decoy):
                turn = Turn(
                    seat.player,
                    scene,
                    side=seat.side,
                    shots=shots[seat_id],
                    country=result.country,
                    points_by_kind=result.points_by_kind,
                    misinformed=(round_.pk, seat_id) in self._misinformed,
                )
                scene.turns.append(turn)
                seat.turns.append(turn)
        yield from sorted(
            scene.turns, key=lambda turn: order.get(turn.hit or turn.best, len(order))
        )


def _scene(round_: Round, *, players: int) -> Scene:
    return Scene(
        place=round_.point,
        sighting=round_.sighting,
        country=round_.country,
        continent=round_.continent,
        players=players,
        bulletins=round_.bulletins,
        borders_closed_s=round_.borders_closed_s,
        winning_side=round_.winning_side,
        length_s=round_.length_s,
    )
