"""The claims that the group has heard, and how they held up. Everyone is sent the same."""

from collections.abc import Collection
from datetime import datetime

from bot.text import distance
from games.models import Game, Participant, Round
from geo.shapes import Ring, Shape
from miniapp import rich
from miniapp.game.board import round_on_show
from miniapp.protocol import Json, position
from roles import disclosure
from roles.messages import claims as messages
from roles.messages import evidence as evidence_messages
from roles.models import Phase
from roles.topos import Topos

DECIMALS = 4


def seen_by(
    game: Game, viewers: Collection[Participant | None], now: datetime
) -> dict[Participant | None, Json | None]:
    round_ = round_on_show(game) if game.mode == Topos.key else None
    return dict.fromkeys(viewers, _claims(round_) | {"recap": _recap(game)} if round_ else None)


def _recap(game: Game) -> list[list[rich.Run]] | None:
    """What each said in every round, for as long as it can sway the vote."""
    if game.phase not in {Phase.DEBATE, Phase.VOTE}:
        return None
    text = evidence_messages.recap(disclosure.claims_record(game))
    return rich.lines_of(text) if text else None


def _claims(round_: Round) -> Json:
    evidence = disclosure.evidence(round_) if round_.state == Round.State.SCORED else None
    if not evidence:
        heard = [_claim(each, None) for each in disclosure.claims_heard(round_)]
        return {"round": round_.pk, "heard": heard, "ring": None}
    return {
        "round": round_.pk,
        "heard": [_claim(*finding) for finding in evidence.findings],
        "ring": {
            "metres": evidence.ring_m,
            "text": evidence_messages.ring(evidence),
            "finals": {
                str(seat): _final(guess, evidence.ring_m) for seat, guess in evidence.finals.items()
            },
        },
    }


def _final(guess: disclosure.FinalGuess, ring_m: float) -> Json:
    return {
        "at": position(guess.point) if guess.point else None,
        "distance": distance(guess.distance_m),
        "inRing": guess.distance_m <= ring_m,
    }


def _claim(statement: disclosure.Statement, fitted: bool | None) -> Json:
    return {
        "seat": statement.speaker.seat,
        "name": statement.speaker.name,
        "text": messages.in_words(statement),
        "shape": _shape(statement.shape) if statement.shape else None,
        "fitted": fitted,
    }


def _shape(shape: Shape) -> Json:
    """A ring's radii about the sighting, or else corners. Thirty rings' would not fit a frame."""
    if isinstance(shape, Ring):
        return {"km": [shape.farthest_m / 1000, shape.nearest_m / 1000]}
    (corners,) = shape.outline()
    return {"corners": [[round(lat, DECIMALS), round(lon, DECIMALS)] for lon, lat in corners]}
