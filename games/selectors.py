from collections import Counter
from typing import NamedTuple

from django.db.models import QuerySet

from bot.models import GroupSettings, Player
from bot.models.names import not_erased
from games import modes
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
    """Those that rankings, medals, pay and reports are made from."""
    return Game.objects.filter(phase=Phase.FINISHED, practice=False)


def seats(game: Game) -> list[Participant]:
    """In order of joining, which owes nothing to any secret."""
    return list(game.participants.select_related("player").order_by("pk"))


def seat_of(game: Game, player: Player) -> Participant | None:
    """In SQL, like the next: every guess asks, and the ORM takes longer than the query."""
    sql = "SELECT * FROM games_participant WHERE game_id = %s AND player_id = %s"
    for seat in Participant.objects.raw(sql, [game.pk, player.pk]):
        seat.game, seat.player = game, player
        return seat
    return None


def present_seat_ids(game: Game) -> set[int]:
    """Of those who have neither left the group nor been erased."""
    left = game.group.memberships.filter(present=False).values("player")
    seats = game.participants.filter(not_erased("player")).exclude(player__in=left)
    return set(seats.values_list("pk", flat=True))


def guesses_by(participant: Participant, round_: Round) -> list[Guess]:
    sql = "SELECT * FROM games_guess WHERE participant_id = %s AND round_id = %s"
    return list(Guess.objects.raw(sql, [participant.pk, round_.pk]))


def lobby_settings(game: Game) -> GroupSettings:
    """Own photos is the one setting whose change reaches an open lobby."""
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
    """A photo that did not arrive gets one more try, after all the others."""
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


def _player_ids(game: Game) -> set[int]:
    return set(game.participants.values_list("player_id", flat=True))
