"""The one door for a running round's secrets.

Whatever describes a round to anyone is built from a `RoundView`, never from the `Round`.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache

from django.db.models import F, Sum

from games import modes, namesakes, selectors, sql
from games.models import Game, Guess, Participant, Phase, Result, Round
from games.rules import bulletins, draw, limits, scales, scoring, timeline
from geo import atlas
from geo.names import Reach
from geo.points import Point
from photobank.models import LibraryPhoto


@dataclass(frozen=True)
class OwnGuess:
    """A guess as its author sees it: without its distance, which they may not know yet."""

    point: Point | None
    seconds: float
    stamp: timeline.Stamp


@dataclass(frozen=True)
class Answer:
    point: Point
    place: str
    source: str | None
    placed_by_hand: bool
    results: list[Result]  # nearest first
    totals: list[tuple[str, int]]  # of the game so far, highest first
    winning_side: str
    library_photo: LibraryPhoto | None = None  # for its author and licence
    unanswered: bool = False  # nobody guessed


@dataclass(frozen=True)
class RoundView:
    group: str
    number: int
    total: int
    sighting: Point
    bulletins: list[str]
    own_guesses: list[OwnGuess]
    answer: Answer | None
    sighting_km: tuple[float, float] = limits.SIGHTING_KM  # how far the place is from it


@dataclass(frozen=True)
class Progress:
    """How a round is going, for anyone. Decoys and a source's guesses count like the rest."""

    is_open: bool
    time_left: timedelta
    length_s: float  # as things stand; once it is over, how long it lasted
    borders_closed: bool
    guesses: dict[Participant, int]  # how many, for those who have any, in order of joining
    ready: int  # how many are done, never who
    present: int
    places: dict[Participant, str] = field(default_factory=dict)  # of the last guess on the map


@dataclass(frozen=True)
class SeenGuess:
    """A guess as others may see it, without its distance."""

    id: int
    seat: int
    point: Point | None  # None while its link is being resolved
    stamp: timeline.Stamp


@dataclass(frozen=True)
class Sight:
    """What one person may see of the moves in a round."""

    guesses: list[SeenGuess]  # in order: their own, and those that are in everyone's sight
    is_ready: bool
    closed_borders: bool


# Every change to a round names its guesses again.
place_of = lru_cache(maxsize=4096)(atlas.place_label)


def progress_of(round_: Round, now: datetime) -> Progress:
    placed = [guess for guess in sql.guesses_in(round_.pk) if guess.distance_m is not None]
    counts = Counter(guess.participant_id for guess in placed)
    present, clock = selectors.present_seat_ids(round_.game), round_.clock
    is_open = round_.state == Round.State.RUNNING
    seats = selectors.seats(round_.game) if placed else []
    guesses = {_without_role(seat): counts[seat.pk] for seat in seats if seat.pk in counts}
    on_the_map = (guess for guess in placed if guess.via == Guess.Via.PAGE and guess.in_sight)
    last = {guess.participant_id: guess.point for guess in on_the_map}
    language = round_.game.settings["language"]
    return Progress(
        is_open=is_open,
        time_left=round_.ends_at - now,
        length_s=clock.ends_s if is_open else min(clock.ends_s, clock.reading(now)),
        borders_closed=round_.borders_closed_s is not None,
        guesses=guesses,
        ready=len(present.intersection(round_.ready)),
        present=len(present),
        places={seat: place_of(at, language) for seat in guesses if (at := last.get(seat.pk))},
    )


def sights_of(round_: Round, seat_ids: Iterable[int | None]) -> dict[int | None, Sight]:
    """What each of these seats may see of a round's guesses.

    For several people at once; None is an onlooker. The results show everyone's best guess.
    """
    guesses, best = sql.guesses_in(round_.pk), set()
    if round_.state == Round.State.SCORED:
        best = set(round_.results.values_list("best_guess", flat=True))
    seen = [
        (
            SeenGuess(each.pk, each.participant_id, each.point, each.stamp),
            each.point and (each.in_sight or each.pk in best),
        )
        for each in guesses
    ]
    closer = _closer(round_, guesses)
    return {
        seat: Sight(
            guesses=[guess for guess, is_public in seen if is_public or guess.seat == seat],
            is_ready=seat in round_.ready,
            closed_borders=seat is not None and seat == closer,
        )
        for seat in seat_ids
    }


def view_of(round_: Round, viewer: Participant | None = None) -> RoundView:
    """What `viewer` may know of the round now; with no viewer, what the whole group may."""
    game = round_.game
    language = game.settings["language"]
    own = selectors.guesses_by(viewer, round_) if viewer else []
    return RoundView(
        group=game.group.title,
        number=round_.number,
        total=game.rounds_planned,
        sighting=round_.sighting,
        bulletins=_bulletins_given(round_, language),
        own_guesses=[OwnGuess(guess.point, guess.seconds, guess.stamp) for guess in own],
        answer=_answer(round_, language) if round_.state == Round.State.SCORED else None,
        sighting_km=scales.sighting_km(game.clue_scale_km),
    )


def reach_of(game: Game) -> Reach | None:
    """Where everyone knows the place to be, once the sighting is out."""
    round_ = game.current_round
    if not round_ or not round_.shown_at:
        return None
    return Reach(round_.sighting, *scales.sighting_km(game.clue_scale_km))


def keeps_secrets(game: Game) -> bool:
    """Whether roles and points are still nobody's to see."""
    return bool(game.mode) and modes.of(game).hides_points and game.phase != Phase.FINISHED


def _bulletins_given(round_: Round, language: str) -> list[str]:
    """A round of a game begun by the release has none written: it gives only the headlines."""
    if round_.bulletin_texts or not round_.bulletins:
        return list(round_.bulletin_texts[: round_.bulletins])
    headlines = bulletins.headlines(round_.point, language=language, altitude_m=round_.altitude_m)
    return [each.name for each in headlines[: round_.bulletins]]


def _closer(round_: Round, guesses: list[Guess]) -> int | None:
    """Whose hit closed the borders as it arrived. No other hitter may learn of theirs."""
    if round_.borders_closed_s is None:
        return None
    for guess in sorted(guesses, key=lambda guess: guess.pk):
        if (
            guess.distance_m is not None
            and guess.distance_m <= scoring.HIT_M
            and round_.clock.reading(guess.arrived_at) == round_.borders_closed_s
            and modes.of(round_.game).closes_borders(round_, guess.participant)
        ):
            return guess.participant_id
    return None


def _answer(round_: Round, language: str) -> Answer:
    results = round_.results.select_related("participant__player").order_by(
        F("distance_m").asc(nulls_last=True), "best_guess__sent_at", "-sat_out", "participant"
    )
    totals = round_.game.participants.annotate(total=Sum("results__points", default=0))
    ranked = totals.order_by("-total", "pk").select_related("player")
    hidden = keeps_secrets(round_.game)
    return Answer(
        point=draw.rounded(round_.point),
        place=atlas.place_label(round_.point, language),
        source=namesakes.names_in(round_.game.group)(round_.source) if round_.source else None,
        placed_by_hand=round_.placed_by_hand,
        results=[_without_secrets(result) if hidden else result for result in results],
        totals=[] if hidden else [(seat.name, seat.total) for seat in ranked],
        winning_side=round_.winning_side,
        library_photo=round_.library_photo,
        unanswered=not round_.guesses.exists(),
    )


def _without_role(seat: Participant) -> Participant:
    return Participant(pk=seat.pk, game_id=seat.game_id, player=seat.player, namesake=seat.namesake)


def _without_secrets(result: Result) -> Result:
    """A copy in which a decoy cannot be told from a guess, nor one role from another."""
    return Result(
        round_id=result.round_id,
        participant=_without_role(result.participant),
        guess_count=result.guess_count,
        best_guess_id=result.best_guess_id,
        distance_m=result.distance_m,
        country=result.country,
    )
