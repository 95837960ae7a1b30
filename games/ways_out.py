"""What a lobby can do when too few photos are playable: use its players' own, or practise."""

from typing import NamedTuple

from bot.models import Group
from games import selectors
from games.models import Game
from games.rules import limits
from photobank import selectors as photos
from photobank.library import lending


class Ways(NamedTuple):
    """Which are on offer, and whether the game would be a practice one if it started now."""

    own_photos: bool = False
    practice: bool = False
    practising: bool = False


def of(game: Game, stock: selectors.Stock) -> Ways:
    """The ways out that a lobby is offered.

    The offers outlast a choice, so that no other button moves in under a second tap.
    """
    playable = stock.playable
    if game.group.own_photos and not game.settings["own_photos"]:
        playable = selectors.stock(game, game.settings).playable
    if playable >= limits.MIN_PHOTOS:
        return Ways()
    already_on = game.group.own_photos and game.settings["own_photos"]
    can_practise = practice_rounds(game) > 0
    return Ways(
        own_photos=stock.total >= limits.MIN_PHOTOS and not already_on,
        practice=can_practise,
        practising=can_practise and game.practice,
    )


def practice_rounds(game: Game) -> int:
    """How many rounds a practice game would have; 0 if the library is too small for one."""
    size = lending.available().count()
    return min(size, game.settings["rounds"]) if size >= limits.MIN_PHOTOS else 0


def still_practising(group: Group) -> bool:
    """Whether a new lobby starts out as a practice one.

    A group that practised last time is not asked again, until photos give it a real choice.
    """
    last = group.games.exclude(started_at=None).order_by("pk").last()
    if not last or not last.practice:
        return False
    bank = photos.unplayed(group)
    return bank.count() < limits.MIN_PHOTOS or not bank.filter(added_at__gt=last.opened_at).exists()
