"""A round's photo: drawing it, and what becomes of one that does not arrive."""

from collections.abc import Sequence
from datetime import datetime
from random import Random

from games import selectors
from games.models import Game, Round
from games.rules import bulletins, draw, limits
from geo import atlas
from photobank.library import lending
from photobank.models import LibraryPhoto, Photo
from photobank.services import bank, losses


def on_photo(photo: Photo, game: Game, number: int, rng: Random) -> Round:
    """An unsaved round, with its own copy of the photo's facts."""
    round_ = _at_place_of(photo, game, number, rng)
    round_.photo, round_.source_id = photo, photo.source_id
    round_.placed_by_hand = photo.placed_by_hand
    return round_


def _at_place_of(photo: Photo | LibraryPhoto, game: Game, number: int, rng: Random) -> Round:
    sighting = draw.last_sighting(photo.point, rng, game.clue_scale_km)
    return Round(
        game=game,
        number=number,
        length_s=game.settings.get("round_seconds", limits.GUESSING_S),
        lat=photo.lat,
        lon=photo.lon,
        altitude_m=photo.altitude_m,
        taken_date=photo.taken_date,
        taken_time=photo.taken_time,
        country=atlas.country_at(photo.point) or "",
        continent=atlas.continent_at(photo.point) or "",
        sighting_lat=sighting.lat,
        sighting_lon=sighting.lon,
    )


def next_round(game: Game, *, sources_so_far: Sequence[int | None], rng: Random) -> Round | None:
    """A saved round on a photo drawn for it; None if there is none left."""
    if game.practice:
        return _from_library(game, len(sources_so_far) + 1, rng)
    tiers = selectors.drawable(game)
    drawn = draw.draw(tiers, sources_so_far=sources_so_far, rng=rng)
    if not drawn:
        return None
    if not bank.take(drawn.photo_id):  # withdrawn this very moment
        return next_round(game, sources_so_far=sources_so_far, rng=rng)

    # Skips and withdrawals can leave fewer photos than the game began with.
    game.rounds_planned = min(game.rounds_planned, len(sources_so_far) + draw.count(tiers))
    round_ = on_photo(Photo.objects.get(pk=drawn.photo_id), game, len(sources_so_far) + 1, rng)
    _write_bulletins(round_)
    round_.save()
    round_.insiders.set(drawn.insider_ids)
    return round_


def _from_library(game: Game, number: int, rng: Random) -> Round | None:
    tried = game.rounds.exclude(library_photo=None).values_list("library_photo", flat=True)
    avoid = set(tried)
    photo = lending.draw(game.group, rng=rng, now=game.moved_at, avoid=avoid)
    if not photo:
        return None
    left = lending.available().exclude(pk__in=avoid).count()
    game.rounds_planned = min(game.rounds_planned, number - 1 + left)
    round_ = _at_place_of(photo, game, number, rng)
    round_.library_photo = photo
    _write_bulletins(round_)
    round_.save()
    return round_


def _write_bulletins(round_: Round) -> None:
    """Once, before the round's clock starts: moles are told the second, and neither may change."""
    game = round_.game
    if game.scaled_clues:
        both = bulletins.write(
            round_.point,
            round_.sighting,
            scale_km=game.clue_scale_km,
            language=game.settings["language"],
            altitude_m=round_.altitude_m,
        )
        round_.bulletin_texts = [each.text for each in both]
        round_.lookalikes = [[round(at.lat, 5), round(at.lon, 5)] for at in both[-1].lookalikes]


def put_back(round_: Round) -> None:
    """Return a round's photo, which nobody saw, so that it may be drawn again."""
    if round_.library_photo_id:
        lending.put_back(round_.game.group, round_.library_photo_id)
    elif round_.photo_id:
        bank.put_back(round_.photo_id)


def seen_after_all(round_: Round) -> None:
    if round_.library_photo_id:
        lending.mark_seen(round_.game.group, round_.library_photo_id)
    elif round_.photo_id:
        bank.take(round_.photo_id)


def take_out_lost(round_: Round, now: datetime) -> None:
    if round_.library_photo_id:
        lending.take_out_lost(round_.library_photo_id)
    elif round_.photo_id:
        losses.take_out(round_.photo_id, now=now)


def two_did_not_arrive(game: Game) -> bool:
    """Whether the last two photos both failed to arrive.

    One whose file was lost is left out, since it says nothing about the line to Telegram.
    """
    rounds = game.rounds.exclude(photo__file_missing=True).exclude(library_photo__file_missing=True)
    failed = [each for each in rounds.order_by("-pk")[:2] if each.state == Round.State.UNDELIVERED]
    return len({(each.photo_id, each.library_photo_id) for each in failed}) == 2
