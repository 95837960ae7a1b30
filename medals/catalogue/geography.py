import math

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from geo.points import EARTH_RADIUS_M, Point, bearing_deg, distance_m, wrap_longitude
from medals.rules.facts import Shot, Showing, Turn
from medals.rules.goals import Goal, Tally, different, once
from medals.rules.medal import Category, Medal

ANTIPODE_M = math.pi * EARTH_RADIUS_M
POLAR_CIRCLE_DEG = 66.56


def _near(a: Point | None, b: Point | None, metres: float) -> bool:
    return a is not None and b is not None and distance_m(a, b) <= metres


def _lost_together(turn: Turn) -> bool:
    return turn.beyond(10_000) and any(
        rival.beyond(10_000) and _near(turn.aim, rival.aim, 100) for rival in turn.rivals
    )


def _on_the_parallel(turn: Turn) -> bool:
    aim, place = turn.aim, turn.scene.place
    return aim is not None and turn.beyond(100_000) and abs(aim.lat - place.lat) <= 0.01


def _on_the_meridian(turn: Turn) -> bool:
    aim, place = turn.aim, turn.scene.place
    return (
        aim is not None
        and turn.beyond(100_000)
        and abs(wrap_longitude(aim.lon - place.lon)) <= 0.01
    )


def _over_the_border(turn: Turn) -> bool:
    """The sea is no country, right or wrong."""
    return turn.within(10_000) and len({turn.country, turn.scene.country} - {""}) == 2


def _mirrored(one: Turn, other: Turn) -> bool:
    if not (one.best and one.aim and other.best and other.aim):
        return False
    nearer_m, farther_m = sorted([one.best.distance_m, other.best.distance_m])
    if nearer_m <= 1000 or farther_m - nearer_m > farther_m / 100:
        return False
    place = one.scene.place
    angle = bearing_deg(place, one.aim) - bearing_deg(place, other.aim)
    return abs(math.remainder(angle, 360)) >= 150


def _back_at_own_photo(tally: Tally, fact: Showing | Turn) -> Tally:
    """Remembers the places of their played photos."""
    places, here = tally.memory or [], fact.scene.place
    if isinstance(fact, Showing):
        return Tally(memory=[*places, [here.lat, here.lon]])
    # A hundredth of a degree is over 1 km, and comparing latitudes is cheap.
    nearby = (Point(lat, lon) for lat, lon in places if abs(lat - here.lat) < 0.01)
    return Tally(1) if fact.hit and any(_near(place, here, 1000) for place in nearby) else tally


MEDALS = (
    Medal(
        "antipode",
        Category.GEOGRAPHY,
        "🙃",
        pgettext_lazy("medal", "Upside Down"),
        _("Guess within 500 km of the place's antipode."),
        once(Shot, lambda shot: shot.distance_m >= ANTIPODE_M - 500_000),
        hidden=True,
    ),
    Medal(
        "lost_together",
        Category.GEOGRAPHY,
        "👯",
        pgettext_lazy("medal", "Lost Together"),
        _("End within 100 m of another player, both over 10 km off."),
        once(Turn, _lost_together),
        hidden=True,
    ),
    Medal(
        "right_latitude",
        Category.GEOGRAPHY,
        "🥞",
        pgettext_lazy("medal", "Parallel Lives"),
        _("End within 0.01° of the right latitude, yet over 100 km off."),
        once(Turn, _on_the_parallel),
    ),
    Medal(
        "right_longitude",
        Category.GEOGRAPHY,
        "🍊",
        pgettext_lazy("medal", "Right Slice"),
        _("End within 0.01° of the right longitude, yet over 100 km off."),
        once(Turn, _on_the_meridian),
    ),
    Medal(
        "wrong_country",
        Category.GEOGRAPHY,
        "🛃",
        pgettext_lazy("medal", "Diplomatic Incident"),
        _("End within 10 km, but in the wrong country."),
        once(Turn, _over_the_border),
    ),
    Medal(
        "big_country",
        Category.GEOGRAPHY,
        "🚌",
        pgettext_lazy("medal", "Big Country"),
        _("End in the right country, over 1,000 km off."),
        once(
            Turn,
            lambda turn: (
                turn.beyond(1_000_000) and turn.country and turn.country == turn.scene.country
            ),
        ),
    ),
    Medal(
        "at_sea",
        Category.GEOGRAPHY,
        "🌊",
        pgettext_lazy("medal", "All at Sea"),
        _("End at sea when the photo was taken on land."),
        once(Turn, lambda turn: turn.aim and turn.scene.country and not turn.country),
    ),
    Medal(
        "null_island",
        Category.GEOGRAPHY,
        "🏝️",
        pgettext_lazy("medal", "Null Island"),
        _("Guess within 100 km of 0°, 0°."),
        once(Shot, lambda shot: _near(shot.point, Point(0, 0), 100_000)),
        hidden=True,
    ),
    Medal(
        "wrong_hemisphere",
        Category.GEOGRAPHY,
        "🧭",
        pgettext_lazy("medal", "Broken Compass"),
        _("End on the wrong side of the equator."),
        once(Turn, lambda turn: turn.aim and turn.aim.lat * turn.scene.place.lat < 0),
    ),
    Medal(
        "at_the_sighting",
        Category.GEOGRAPHY,
        "🐌",
        pgettext_lazy("medal", "Just Missed Them"),
        _("End within 1 km of the last sighting."),
        once(Turn, lambda turn: _near(turn.aim, turn.scene.sighting, 1000)),
    ),
    Medal(
        "mirror",
        Category.GEOGRAPHY,
        "🪞",
        pgettext_lazy("medal", "Mirror Image"),
        _("End as far off as another player, over 1 km, on the opposite side."),
        once(Turn, lambda turn: any(_mirrored(turn, rival) for rival in turn.rivals)),
        hidden=True,
    ),
    Medal(
        "southern_hit",
        Category.GEOGRAPHY,
        "🐧",
        pgettext_lazy("medal", "Down Under"),
        _("Hit south of the equator."),
        once(Turn, lambda turn: turn.hit and turn.scene.place.lat < 0),
    ),
    Medal(
        "polar_hit",
        Category.GEOGRAPHY,
        "🧊",
        pgettext_lazy("medal", "Icebreaker"),
        _("Hit inside a polar circle."),
        once(Turn, lambda turn: turn.hit and abs(turn.scene.place.lat) >= POLAR_CIRCLE_DEG),
    ),
    Medal(
        "zero_line_hit",
        Category.GEOGRAPHY,
        "📏",
        pgettext_lazy("medal", "Walk the Line"),
        _("Hit within 1° of the equator or of the Greenwich meridian."),
        once(
            Turn,
            lambda turn: (
                turn.hit and min(abs(turn.scene.place.lat), abs(turn.scene.place.lon)) <= 1
            ),
        ),
    ),
    Medal(
        "hit_continents_3",
        Category.GEOGRAPHY,
        "🌐",
        pgettext_lazy("medal", "Interpol"),
        _("Hit on 3 continents."),
        different(3, Turn, lambda turn: [turn.scene.continent] if turn.hit else []),
    ),
    Medal(
        "been_there",
        Category.GEOGRAPHY,
        "🏡",
        pgettext_lazy("medal", "Been There"),
        _("Hit a place within 1 km of a played photo of yours."),
        Goal((Showing, Turn), _back_at_own_photo),
        hidden=True,
    ),
)
