"""Which library photo a group sees next. It sees none twice until it has seen them all."""

from collections.abc import Collection
from datetime import datetime
from random import Random

from django.db.models import Q, QuerySet

from bot.models import Group, Membership
from photobank.models import LibraryPhoto, Showing


def available() -> QuerySet[LibraryPhoto]:
    return LibraryPhoto.objects.filter(removed=False)


def draw(
    group: Group,
    *,
    rng: Random,
    now: datetime,
    avoid: Collection[int] = (),
    held_until: datetime | None = None,
) -> LibraryPhoto | None:
    """A random photo, noted as seen; None if there is none but those to `avoid`.

    One drawn with `held_until` is not drawn again before then, even once all have been seen.
    Nor is it drawn where any of that group's members would learn its place: in another of their
    groups, or practising alone.
    """
    here = Q(player__in=group.memberships.values("player")) | Q(player__telegram_id=group.chat_id)
    neighbours = Membership.objects.filter(here).values("group")
    held_nearby = Showing.objects.filter(group__in=neighbours, held_until__gt=now).values("photo")
    free = available().exclude(pk__in=avoid).exclude(pk__in=held_nearby)
    unseen = free.exclude(showings__group=group).order_by("pk")
    if not unseen.exists():
        group.showings.exclude(held_until__gt=now).delete()
    while count := unseen.count():
        photo = unseen[rng.randrange(count) :].first()
        held = {"held_until": held_until}
        # Another draw for the group may have taken it this very moment.
        if photo and group.showings.get_or_create(photo=photo, defaults=held)[1]:
            return photo
    return None


def put_back(group: Group, photo_id: int) -> None:
    """Forget that a group was shown a photo, since it never arrived."""
    Showing.objects.filter(group=group, photo=photo_id).delete()


def release(group: Group, photo_id: int) -> None:
    """End a photo's hold before its time, since it is out of play."""
    Showing.objects.filter(group=group, photo=photo_id).update(held_until=None)


def mark_seen(group: Group, photo_id: int) -> None:
    Showing.objects.get_or_create(group=group, photo_id=photo_id)


def take_out_lost(photo_id: int) -> None:
    """Remove a photo whose file is lost. Staff can undo it if only the disk was away."""
    available().filter(pk=photo_id).update(removed=True, file_missing=True)
