"""The round, its results and the game's outcome. All of it comes through `games.disclosure`."""

from collections.abc import Collection
from datetime import datetime

from django.utils.translation import get_language

from bot.durations import scaled
from bot.text import distance, number
from games import disclosure, modes
from games.disclosure import Answer, Progress, RoundView, SeenGuess, Sight
from games.messages import results as result_messages
from games.models import Game, Participant, Phase, Result, Round
from games.rules import limits
from miniapp import rich
from miniapp.protocol import Json, moment, position

Viewers = Collection[Participant | None]

# Of each other player's. More would bury the map, and a full game's would not fit a frame.
GUESSES_SHOWN = 8


def seen_by(game: Game, viewers: Viewers, now: datetime) -> dict[Participant | None, Json | None]:
    round_ = round_on_show(game)
    rounds = _round_seen_by(round_, viewers, now) if round_ else {}
    is_finished = game.phase == Phase.FINISHED
    until = None if game.phase == Phase.SENDING else game.due_at
    if game.phase == Phase.GUESSING:
        until = game.round.ends_at
    common = {
        "language": get_language(),
        "title": game.group.title,
        "phase": game.phase,
        "until": moment(until),
        "second": scaled(1000).total_seconds(),
        "outcome": rich.lines_of(modes.of(game).outcome(game)) if is_finished else None,
    }
    return {seat: common | {"playing": bool(seat), "round": rounds.get(seat)} for seat in viewers}


def round_on_show(game: Game) -> Round | None:
    """The round that the page shows, if any.

    A round's results stay up until the next photo has reached the group.
    """
    if game.phase in {Phase.READING, Phase.GUESSING}:
        return game.round
    if game.phase == Phase.ABORTED:
        return None
    return game.rounds.filter(state=Round.State.SCORED).last()


def _round_seen_by(
    round_: Round, viewers: Viewers, now: datetime
) -> dict[Participant | None, Json]:
    view, progress = disclosure.view_of(round_), disclosure.progress_of(round_, now)
    sights = disclosure.sights_of(round_, [None, *(seat.pk for seat in viewers if seat)])
    players = [_player(seat, progress, sights[None]) for seat in progress.guesses]
    common = {
        "id": round_.pk,
        "number": view.number,
        "total": view.total,
        "sighting": position(view.sighting) | {"km": view.sighting_km},
        "bulletins": view.bulletins,
        "bordersClosed": progress.borders_closed,
        "ready": [progress.ready, progress.present],
        "players": players,
        "answer": _answer(view, view.answer, sights[None]) if view.answer else None,
    }
    return {
        seat: common | {"you": _own(seat, sights[seat.pk]) if seat else None} for seat in viewers
    }


def _player(seat: Participant, progress: Progress, public: Sight) -> Json:
    theirs = [guess for guess in public.guesses if guess.seat == seat.pk]
    return {
        "seat": seat.pk,
        "name": seat.name,
        "count": progress.guesses[seat],
        "guesses": _placed(theirs[-GUESSES_SHOWN:]),
    }


def _own(seat: Participant, sight: Sight) -> Json:
    own = [guess for guess in sight.guesses if guess.seat == seat.pk]
    wait = scaled(limits.GUESS_WAIT_S)
    return {
        "seat": seat.pk,
        "guesses": _placed(own),
        "waitUntil": moment(max((guess.stamp.at + wait for guess in own), default=None)),
        "ready": sight.is_ready,
        "hit": sight.closed_borders,
    }


def _placed(guesses: list[SeenGuess]) -> list[Json]:
    return [
        position(guess.point) | {"place": disclosure.place_of(guess.point, get_language())}
        for guess in guesses
        if guess.point
    ]


def _answer(view: RoundView, answer: Answer, public: Sight) -> Json:
    points = {guess.id: position(guess.point) for guess in public.guesses if guess.point}

    def row(result: Result) -> Json:
        return {
            "seat": result.participant.pk,
            "name": result.participant.name,
            "best": points.get(result.best_guess_id or 0),
            "distance": None if result.distance_m is None else distance(result.distance_m),
            "satOut": result.sat_out,
            "points": number(result.points) if answer.totals else None,
        }

    return position(answer.point) | {
        "place": answer.place,
        "heading": rich.lines_of(result_messages.heading(view, answer)),
        "results": [row(result) for result in answer.results],
        "winningSide": answer.winning_side,
    }
