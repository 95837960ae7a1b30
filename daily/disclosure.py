"""What a person may know of a daily photo. Messages and pages are built from these alone."""

from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from bot.models import Player
from daily import selectors
from daily.models import DailyPhoto
from games.rules import draw, scales
from geo import atlas
from geo.names import Reach
from geo.points import Point
from photobank.models import LibraryPhoto


@dataclass(frozen=True)
class Result:
    player_id: int
    name: str
    point: Point | None  # None once its player has been erased
    distance_m: float
    points: int
    streak: int


@dataclass(frozen=True)
class Answer:
    point: Point
    place: str
    source: str
    library_photo: LibraryPhoto | None
    placed_by_hand: bool
    results: list[Result]  # nearest first
    sat_out: list[tuple[str, int]]  # names, with the streaks that they keep


@dataclass(frozen=True)
class View:
    """What the whole group may know."""

    pk: int
    group: str
    day: date
    closes_at: datetime  # on the group's clock
    sighting: Point
    sighting_km: tuple[float, float]
    guessers: int
    answer: Answer | None


@dataclass(frozen=True)
class Own:
    """What only this member may know."""

    guess: Point | None
    sits_out: bool


def view_of(daily: DailyPhoto) -> View:
    return View(
        pk=daily.pk,
        group=daily.group.title,
        day=daily.day,
        closes_at=daily.closes_at.astimezone(ZoneInfo(daily.group.time_zone)),
        sighting=daily.sighting,
        sighting_km=scales.sighting_km(daily.scale_km),
        guessers=guessers(daily),
        answer=_answer(daily) if daily.state == DailyPhoto.State.REVEALED else None,
    )


def guessers(daily: DailyPhoto) -> int:
    """How many have guessed. Insiders count too, or the number would show who is one."""
    return daily.entries.exclude(guessed_at=None).count()


def own(daily: DailyPhoto, player: Player) -> Own:
    entry = daily.entries.filter(player=player).first()
    return Own(entry.point if entry else None, player.pk in selectors.insider_ids(daily))


def reach_of(daily: DailyPhoto) -> Reach:
    """Where everyone knows the place to be."""
    return Reach(daily.sighting, *scales.sighting_km(daily.scale_km))


def _answer(daily: DailyPhoto) -> Answer:
    name_of = selectors.names_in(daily.group)
    entries = list(
        daily.entries.select_related("player").order_by("distance_m", "guessed_at", "pk")
    )
    return Answer(
        point=draw.rounded(daily.point),
        place=atlas.place_label(daily.point, daily.group.language),
        source=name_of(daily.source) if daily.source else "",
        library_photo=daily.library_photo,
        placed_by_hand=daily.placed_by_hand,
        results=[
            Result(
                each.player_id,
                name_of(each.player),
                each.point,
                each.distance_m,
                each.points,
                each.streak,
            )
            for each in entries
            if each.distance_m is not None
        ],
        sat_out=[(name_of(each.player), each.streak) for each in entries if each.sat_out],
    )
