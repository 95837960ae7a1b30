from collections import Counter
from typing import NamedTuple

from django.db.models import QuerySet

from bot.models import GroupSettings, Player
from games import modes, sql
from games.models import Game, Guess, Participant, Phase, Round
from games.rules import draw
from photobank import selectors as photos


class Stock(NamedTuple):
    """How many photos the bank holds, and how many of those a lobby could play."""

    total: int
    playable: int
    playable_with_own: int


def active_games() -> QuerySet[Game]:
    return Game.objects.filter(ended_at=None)


def counted_games() -> QuerySet[Game]:
    """The finished games, less practice ones. Rankings, medals, pay and reports use these."""
    return Game.objects.filter(phase=Phase.FINISHED, practice=False)


def seats(game: Game) -> list[Participant]:
    """A game's participants in order of joining, which owes nothing to any secret."""
    return [_in(game, seat) for seat in sql.seats(game.pk)]


def seat_of(game: Game, player: Player) -> Participant | None:
    if seat := sql.seat.first(game.pk, player.pk):
        seat.game, seat.player = game, player
    return seat


def present_seat_ids(game: Game) -> set[int]:
    """The seats of those who have neither left the group nor been erased."""
    return set(sql.present_seat_ids(game.pk, game.group_id))


def guesses_by(participant: Participant, round_: Round) -> list[Guess]:
    return sql.guesses_by(participant.pk, round_.pk)


def lobby_settings(game: Game) -> GroupSettings:
    """A lobby's settings: those that it opened with, but the group's present `own_photos`."""
    return game.settings | {"own_photos": game.group.own_photos}


def stock(game: Game, settings: GroupSettings) -> Stock:
    player_ids = _player_ids(game)
    if len(player_ids) == 1:
        player_ids.add(0)  # whoever joins next, who can guess at the opener's own photos
    mode = modes.choose(settings, len(player_ids))
    bank = photos.candidates(game.group, hand_placed=settings["hand_placed_photos"])
    return Stock(
        total=len(bank),
        playable=draw.count(mode.drawable(bank, player_ids, settings)),
        playable_with_own=draw.count(
            mode.drawable(bank, player_ids, settings | {"own_photos": True})
        ),
    )


def drawable(game: Game) -> draw.Tiers:
    """The photos that a game may draw, in tiers of preference.

    A photo that did not arrive gets one more try, after all the others.
    """
    tries = Counter(game.rounds.values_list("photo_id", flat=True))
    bank = photos.candidates(game.group, hand_placed=game.settings["hand_placed_photos"])
    tiers = modes.of(game).drawable(bank, _player_ids(game), game.settings)
    return [
        [photo for photo in tier if tries[photo.photo_id] == count]
        for count in (0, 1)
        for tier in tiers
    ]


def scored_rounds(game: Game) -> QuerySet[Round]:
    return game.rounds.filter(state=Round.State.SCORED)


def _in(game: Game, seat: Participant) -> Participant:
    seat.game = game
    return seat


def _player_ids(game: Game) -> set[int]:
    return set(game.participants.values_list("player_id", flat=True))
