"""A daily photo's picture: from the bank while it has some to spare, else from the library."""

from datetime import datetime

from django.db.models import Q

from bot.models import Group
from daily.models import DailyPhoto, Plan
from daily.rules import limits
from daily.rules.calendar import Slot
from games.models import Round
from games.rules import draw
from games.services import rounds
from photobank import selectors, signals
from photobank.library import lending
from photobank.models import LibraryPhoto, Photo
from photobank.services import bank


def next_photo(plan: Plan, slot: Slot, now: datetime) -> DailyPhoto | None:
    group = plan.group
    photo = _from_bank(group, now) or _from_library(group, slot, now)
    if not photo:
        return None
    sighting = draw.last_sighting(photo.point, rounds.rng, group.scale_km)
    daily = DailyPhoto(
        group=group,
        day=slot.day,
        topic=plan.topic,
        lat=photo.lat,
        lon=photo.lon,
        scale_km=group.scale_km,
        sighting_lat=sighting.lat,
        sighting_lon=sighting.lon,
        posted_at=now,
        closes_at=slot.closes_at,
        reveals_at=slot.closes_at,
    )
    if isinstance(photo, Photo):
        daily.photo, daily.source_id = photo, photo.source_id
        daily.placed_by_hand = photo.placed_by_hand
    else:
        daily.library_photo = photo
    daily.save()
    return daily


def put_back(daily: DailyPhoto) -> None:
    """Return a picture that nobody saw, so that it may be drawn again."""
    if daily.library_photo_id:
        lending.put_back(daily.group, daily.library_photo_id)
    elif daily.photo_id:
        bank.put_back(daily.photo_id)


def _from_bank(group: Group, now: datetime) -> Photo | None:
    candidates = selectors.candidates(group, hand_placed=group.hand_placed_photos)
    if len(candidates) <= limits.LEFT_FOR_GAMES:
        return None
    # Sources do not take turns, as they do in a game: the group would work out whose it is.
    drawn = draw.draw([candidates], sources_so_far=(), rng=rounds.rng)
    if not drawn or not bank.take(drawn.photo_id):  # drawn or withdrawn this very moment
        return _from_bank(group, now)
    signals.bank_changed.send(Photo, group=group, now=now)
    return Photo.objects.get(pk=drawn.photo_id)


def _from_library(group: Group, slot: Slot, now: datetime) -> LibraryPhoto | None:
    members = group.memberships.values("player")
    running = Round.objects.filter(game__ended_at=None, library_photo__isnull=False)
    nearby = running.filter(Q(game__group=group) | Q(game__participants__player__in=members))
    avoid = set(nearby.values_list("library_photo", flat=True))
    return lending.draw(group, rng=rounds.rng, now=now, avoid=avoid, held_until=slot.closes_at)
