"""Suggesting the scale that a game's distances call for. A group hears of each scale once."""

from bot.models import Scale
from games.models import Game, Result
from games.rules import scales


def advise(game: Game) -> scales.Advice | None:
    """The scale to suggest after a game, if any.

    It is noted on the game, which alone may give that advice again.
    """
    if game.practice:  # the library says nothing of where the group's own photos are
        return None
    results = Result.objects.filter(round__game=game, decoy=False)
    distances = [each for each in results.values_list("distance_m", flat=True) if each is not None]
    advice = scales.advice(distances, scale_km=game.settings["scale_km"], options=Scale.values)
    if not advice or advice.scale_km == game.group.scale_km:
        return None
    if game.group.games.filter(suggested_scale_km=advice.scale_km).exclude(pk=game.pk).exists():
        return None
    Game.objects.filter(pk=game.pk).update(suggested_scale_km=advice.scale_km)
    return advice
