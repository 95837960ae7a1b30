"""The one door for a bank's secrets. Pages are built from a `Card`, never from the `Photo`.

A photo that a running game has drawn passes for unplayed here, in lists and counts alike. So does
the photo of the day, until it is revealed.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from django.conf import settings
from django.db import models
from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce, Greatest
from django.utils.translation import get_language, pgettext_lazy

from backoffice.access import Visitor
from backoffice.models import Action, AuditEntry
from bot.models import Group
from daily import selectors as dailies
from games.aftermath.ratings import receptions
from games.models import Phase, Rating, Round
from games.rules import draw, pay
from geo import atlas
from geo.points import Point
from photobank.models import Photo

State = Photo.State
SHOWN = (State.PLAYED, State.RETIRED)
CODE_LENGTH = 6
VOTES = {"up": Count("pk", filter=Q(good=True)), "down": Count("pk", filter=Q(good=False))}


class Shelf(models.TextChoices):
    UNPLAYED = "unplayed", pgettext_lazy("photos", "Unplayed")
    PLAYED = "played", pgettext_lazy("photos", "Played")
    BADLY_RATED = "badly_rated", pgettext_lazy("photos", "Badly rated")
    RETIRED = "retired", pgettext_lazy("photos", "Retired")
    REMOVED = "removed", pgettext_lazy("photos", "Removed")
    WITHDRAWN = "withdrawn", pgettext_lazy("photos", "Withdrawn")


@dataclass(frozen=True)
class Origin:
    point: Point
    source: str
    placed_by_hand: bool

    @property
    def place(self) -> str:
        return atlas.place_label(self.point, get_language() or settings.LANGUAGE_CODE)


@dataclass(frozen=True)
class Card:
    pk: int  # for queries: no page shows it
    key: str
    shelf: Shelf
    has_picture: bool
    is_blurred: bool
    removal_reason: str
    origin: Origin | None
    is_public: bool  # the whole group has been told its origin
    is_insider: bool
    votes: tuple[int, int] | None  # for and against

    @property
    def code(self) -> str:
        return code_of(self.key)

    @property
    def can_be_revealed(self) -> bool:
        return not (self.is_public or self.is_insider or self.shelf == Shelf.WITHDRAWN)


def code_of(key: str) -> str:
    """A photo's code: the start of its key, short enough for two administrators to talk about."""
    return key[:CODE_LENGTH].upper()


def is_playing(group: Group) -> bool:
    return group.games.filter(ended_at=None).exists()


def on_shelf(name: Shelf) -> Q:
    """A filter for the photos on a shelf.

    Only for the shelves that are states, which hold each photo exactly once.
    """
    if name == Shelf.UNPLAYED:
        return Q(state=State.UNPLAYED) | (Q(state__in=SHOWN) & _in_game())
    return Q(state=name.value) & ~_in_game() if name.value in SHOWN else Q(state=name.value)


def shelf(group: Group, name: Shelf) -> QuerySet[Photo]:
    """A shelf's photos: played ones latest first, and the rest by key, which gives nothing away."""
    if name == Shelf.BADLY_RATED:
        photos = group.photos.filter(_badly_rated(group))
    else:
        photos = group.photos.filter(on_shelf(name))
    if name in {Shelf.UNPLAYED, Shelf.REMOVED, Shelf.WITHDRAWN}:
        return photos.order_by("key")
    in_game, as_daily = (
        Subquery(plays.filter(photo=OuterRef("pk")).order_by("-pk").values("closed_at")[:1])
        for plays in (Round.objects.all(), dailies.revealed())
    )
    latest = Greatest(Coalesce(in_game, as_daily), Coalesce(as_daily, in_game))
    return photos.order_by(latest.desc(nulls_last=True), "key")


def returnable(group: Group) -> QuerySet[Photo]:
    """The played photos that may go back to the bank.

    Not those that open ratings are about to retire: a rematch could draw one before that.
    """
    voted_out = [
        round_.photo_id
        for game in group.games.filter(phase=Phase.FINISHED, settled_at=None)
        for round_, reception in receptions(game).items()
        if round_.photo_id and reception.verdict is pay.Verdict.RETIRED
    ]
    voted_out += [
        daily.photo_id
        for daily in dailies.unsettled().filter(group=group)
        if daily.photo_id and dailies.reception(daily).verdict is pay.Verdict.RETIRED
    ]
    return group.photos.filter(on_shelf(Shelf.PLAYED)).exclude(pk__in=voted_out)


def counts(photos: QuerySet[Photo]) -> dict[Shelf, int]:
    states = [name for name in Shelf if name != Shelf.BADLY_RATED]
    found = photos.aggregate(**{name.value: Count("pk", filter=on_shelf(name)) for name in states})
    return {name: found[name.value] for name in states}


def public(ids: Collection[int]) -> set[int]:
    """Of these photo ids, those whose place and source the group has been told.

    A skipped round's were not told; a returned photo's are a secret again.
    """
    revealed = dailies.revealed().filter(photo__in=ids).values("photo")
    told = Q(rounds__state=Round.State.SCORED) | Q(pk__in=revealed)
    announced = Photo.objects.filter(_was_shown(), told, pk__in=ids)
    return set(announced.values_list("pk", flat=True))


def cards(group: Group, photos: QuerySet[Photo], visitor: Visitor) -> list[Card]:
    """What this visitor may know of each photo now, in a fixed number of queries."""
    rows = list(photos.select_related("source").defer("fingerprint"))
    ids = [photo.pk for photo in rows]
    these = Photo.objects.filter(pk__in=ids)
    shown = set(these.filter(_was_shown()).values_list("pk", flat=True))
    announced, playing = public(ids), is_playing(group)
    insider_of = these.filter(revealed_to=visitor.player) if visitor.player else these.none()
    revealed = set(insider_of.values_list("pk", flat=True))
    looks = AuditEntry.objects.filter(action=Action.LOOK, actor=visitor.user, photo__in=ids)
    clear = shown | revealed | set(looks.values_list("photo", flat=True))
    votes = _votes(these)

    def card(photo: Photo) -> Card:
        is_public, is_insider = photo.pk in announced, photo.pk in revealed
        # Not even an insider is reminded of a position during a game.
        knows = is_public or (is_insider and not playing and photo.state != State.WITHDRAWN)
        point = photo.point if is_insider and not playing else draw.rounded(photo.point)
        has_picture = bool(photo.image) and photo.state != State.WITHDRAWN
        in_game = photo.state in SHOWN and photo.pk not in shown
        return Card(
            pk=photo.pk,
            key=photo.key,
            shelf=Shelf.UNPLAYED if in_game else Shelf(photo.state),
            has_picture=has_picture,
            is_blurred=has_picture and photo.pk not in clear,
            removal_reason=photo.removal_reason if photo.state == State.REMOVED else "",
            origin=Origin(point, photo.source.name, photo.placed_by_hand) if knows else None,
            is_public=is_public,
            is_insider=is_insider,
            votes=votes.get(photo.pk, (0, 0)) if is_public else None,
        )

    return [card(photo) for photo in rows]


def _in_game() -> Q:
    running = Round.objects.filter(game__ended_at=None, photo__isnull=False)
    todays = dailies.in_play().filter(photo__isnull=False)
    return Q(pk__in=running.values("photo")) | Q(pk__in=todays.values("photo"))


def _was_shown() -> Q:
    return (Q(state__in=SHOWN) | Q(state=State.REMOVED, removed_from__in=SHOWN)) & ~_in_game()


def _badly_rated(group: Group) -> Q:
    """Half or more of its votes are against it, however few they are."""
    disliked = [pk for pk, (up, down) in _votes(group.photos.all()).items() if down >= up]
    return Q(state__in=SHOWN, pk__in=disliked) & ~_in_game()


def _votes(photos: QuerySet[Photo]) -> dict[int, tuple[int, int]]:
    """For and against, in games and as the photo of the day."""
    in_games = Rating.objects.filter(round__photo__in=photos).values_list("round__photo")
    rated = dailies.results().filter(daily__photo__in=photos).exclude(liked=None)
    as_daily = rated.annotate(good=F("liked")).values_list("daily__photo")
    ups, downs = Counter[int](), Counter[int]()
    for pk, up, down in [*in_games.annotate(**VOTES), *as_daily.annotate(**VOTES)]:
        ups[pk] += up
        downs[pk] += down
    return {pk: (ups[pk], downs[pk]) for pk in ups}
