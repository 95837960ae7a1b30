"""The players' opinion of a photo."""

from datetime import datetime

from bot.context import Refusal
from bot.durations import scaled
from bot.models import Player
from games import selectors
from games.messages import ratings as messages
from games.models import Game, Phase, Round
from games.rules import pay


def closing_time(game: Game) -> datetime | None:
    return game.ended_at + scaled(pay.RATING_WINDOW_S) if game.ended_at else None


def are_open(game: Game, now: datetime) -> bool:
    closes_at = closing_time(game)
    return not game.settled_at and (closes_at is None or now < closes_at)


def rate(round_: Round, player: Player, *, good: bool, now: datetime) -> None:
    # Settling takes the same lock, so a rating that was accepted is always counted.
    game = Game.objects.select_for_update().get(pk=round_.game_id)
    if game.phase == Phase.ABORTED:
        raise Refusal(messages.game_was_called_off())
    if not are_open(game, now):
        raise Refusal(messages.ratings_have_closed())
    if player.pk == round_.source_id:
        raise Refusal(messages.own_photo())
    participant = selectors.seat_of(game, player)
    if not participant:
        raise Refusal(messages.players_only())
    if round_.insiders.filter(pk=player.pk).exists():
        raise Refusal(messages.knew_the_place())
    round_.ratings.update_or_create(
        participant=participant, defaults={"good": good, "rated_at": now}
    )


def receptions(game: Game) -> dict[Round, pay.Reception]:
    """The guessers and votes of each scored round.

    A decoy counts as taking part, like any guess.
    """
    rounds = (
        game.rounds.filter(state=Round.State.SCORED)
        .select_related("source", "photo")
        .prefetch_related("insiders", "ratings", "results__participant")
    )
    return {round_: _reception(round_) for round_ in rounds}


def _reception(round_: Round) -> pay.Reception:
    insiders = {player.pk for player in round_.insiders.all()}
    guessers = {each.participant.player_id for each in round_.results.all() if each.guess_count}
    votes = [rating.good for rating in round_.ratings.all()]
    return pay.Reception(len(guessers - insiders), good=votes.count(True), bad=votes.count(False))
