"""What a player may claim, when the group hears it, and whether it fits the place.

Whatever can be dealt can be composed, and nothing else, so a claim's form shows no origin.
"""

import enum
import math
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from random import Random
from typing import NamedTuple

from games.rules import scales
from geo import atlas
from geo.points import EARTH_RADIUS_M, Point
from roles.rules import limits, reports
from roles.rules.editions import Widths
from roles.rules.handout import Paper, Truth
from roles.rules.reports import Content, Kind


class Origin(enum.StrEnum):
    REPORT = "report"
    HACKED = "hacked"  # a false report, passed on in good faith
    LIE = "lie"  # a cover, or anything but the player's own report


class Draft(NamedTuple):
    """A claim being composed. It is complete when there are no more options."""

    kind: Kind
    content: Content
    question: str  # what the options settle
    options: list[Content]


def draft(
    kind: Kind, picks: Sequence[int], *, sighting: Point, scale_km: float, widths: Widths
) -> Draft | None:
    """Where picking those options in turn leads; None if one was not on offer."""
    content: Content = {}
    questions = list(_QUESTIONS[kind])
    for pick in picks:
        options = (
            _options(questions.pop(0), content, sighting, scale_km, widths) if questions else []
        )
        if not 0 <= pick < len(options):
            return None
        content = content | options[pick]
    if not questions:
        return Draft(kind, content, "", [])
    return Draft(
        kind, content, questions[0], _options(questions[0], content, sighting, scale_km, widths)
    )


def origin(kind: Kind, content: Content, held: Paper) -> Origin:
    if held.truth == Truth.COVER or (kind, content) != (held.kind, held.content):
        return Origin.LIE
    return Origin.HACKED if held.truth == Truth.FALSE else Origin.REPORT


def fits(kind: Kind, content: Content, scene: reports.Scene) -> bool:
    if shape := reports.shape_of(kind, content, sighting=scene.sighting, scale_km=scene.scale_km):
        return shape.holds(scene.place)
    if kind is Kind.TERRAIN:  # the photo's altitude and the map's may disagree
        return content in (asdict(scene.surroundings), asdict(atlas.surroundings(scene.place)))
    if not scene.taken_at:
        return False
    truth = reports.true_report(kind, scene, Random())
    minutes_off = abs(math.remainder(content["minute"] - truth["minute"], reports.DAY_MIN))
    return content["season"] == truth["season"] and minutes_off < reports.SHORT_LIE_MIN


def heard_at_s(made_at_s: float) -> float:
    """When the group hears a claim.

    On the round's clock. Claims go out together, so that a slow one does not stand out.
    """
    return max(0, math.floor(made_at_s / limits.CLAIMS_EVERY_S) + 1) * limits.CLAIMS_EVERY_S


_QUESTIONS = {
    Kind.SATELLITE: ["bearing"],
    Kind.RADAR: ["range"],
    Kind.LATITUDE: ["band"],
    Kind.FORENSIC: ["hour", "minute", "season"],
    Kind.TERRAIN: ["settlement", "shore", "relief", "climate"],
}


def _options(
    question: str, so_far: Content, sighting: Point, scale_km: float, widths: Widths
) -> list[Content]:
    if question == "range":
        return reports.radar_ranges(scale_km, widths)
    if question == "band":
        return _bands(sighting, scale_km, widths)
    hour = so_far.get("minute", 0)
    values: dict[str, Iterable[object]] = {
        "bearing": range(0, 360, 360 // limits.COMPASS_POINTS),
        "hour": range(0, reports.DAY_MIN, 60),
        "minute": range(hour, hour + 60, limits.CLOCK_STEP_MIN),
        "season": reports.SEASONS,
        "settlement": atlas.Settlement,
        "shore": [atlas.Shore.COAST, atlas.Shore.INLAND],
        "relief": atlas.Relief,
        "climate": atlas.Climate,
    }
    return [{"minute" if question == "hour" else question: value} for value in values[question]]


def _bands(sighting: Point, scale_km: float, widths: Widths) -> list[Content]:
    """Those within the sighting's reach, from north to south."""
    reach = math.degrees(scales.sighting_km(scale_km)[1] * 1000 / EARTH_RADIUS_M)
    step = reports.band_step_deg(scale_km, widths)
    top, bottom = (math.floor((sighting.lat + way * reach) / step) for way in (1, -1))
    numbers = range(top, bottom - reports.BAND_STEPS, -1)
    bands = (reports.latitude_band(number, scale_km, widths) for number in numbers)
    return list({band["from_deg"]: band for band in bands}.values())  # they pile up at a pole
