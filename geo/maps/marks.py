"""The round's own marks and their labels, on a panel of any kind."""

import enum
import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from geo.maps.layout import Box, Room
from geo.maps.pen import WHITE, Pen, text_width
from geo.maps.viewport import XY

# Tried in turn, until every label has a place.
_TEXT_SIZES = (34, 28, 23, 18)


class Shape(enum.IntEnum):
    """A kind of mark. Its value is its radius."""

    GUESS = 15
    SIGHTING = 21
    PLACE = 24


@dataclass(frozen=True)
class Mark:
    shape: Shape
    at: XY
    colour: str
    text: str = ""


@dataclass(frozen=True)
class Label:
    mark: Mark
    box: Box
    size: int


def arrange(room: Room, place: Mark, others: Sequence[Mark]) -> list[Label]:
    """Takes room for the marks, and for a label beside each that has a text."""
    marks = [*others, place]
    room.taken += [Box.around(mark.at, 2 * mark.shape, 2 * mark.shape) for mark in marks]
    named = [mark for mark in (place, *others) if mark.text]
    for size in _TEXT_SIZES:
        trial = Room(room.width, room.height, room.taken)
        labels = []
        for mark in named:
            extent = (text_width(mark.text, size, bold=True) + size * 0.7, size * 1.4)
            away = _away(mark, others if mark is place else [place])
            if box := trial.claim_near(mark.at, extent, clear=mark.shape + 5, towards=away):
                labels.append(Label(mark, box, size))
            elif size != _TEXT_SIZES[-1]:
                break
        if len(labels) == len(named):
            break
    room.taken = trial.taken
    return labels


def draw_trails(pen: Pen, place: Mark, others: Sequence[Mark]) -> None:
    for mark in others:
        if mark.shape is Shape.SIGHTING:
            pen.dashes(mark.at, place.at, mark.colour, 3)
        else:
            pen.line(mark.at, place.at, mark.colour, 3.5)


def draw_marks(pen: Pen, place: Mark, others: Sequence[Mark], labels: Sequence[Label]) -> None:
    for label in labels:
        end = label.box.nearest(label.mark.at)
        pen.line(label.mark.at, end, WHITE, 4)
        pen.line(label.mark.at, end, label.mark.colour, 2)
    for mark in (*reversed(others), place):
        stamp = pen.diamond if mark.shape is Shape.SIGHTING else pen.disc
        stamp(mark.at, mark.shape, WHITE)
        stamp(mark.at, mark.shape * 0.8, mark.colour)
    pen.disc(place.at, Shape.PLACE * 0.52, WHITE)
    pen.disc(place.at, Shape.PLACE * 0.28, place.colour)
    for label in labels:
        mark = label.mark
        fill, ink = (WHITE, mark.colour) if mark.shape is Shape.SIGHTING else (mark.colour, WHITE)
        pen.plate(label.box, fill, edge=ink)
        pen.write(label.box.centre, mark.text, label.size, ink, bold=True)


def _away(mark: Mark, others: Sequence[Mark]) -> XY:
    """The side that is farthest from any trail."""
    x, y = mark.at
    trails = sorted(math.atan2(other.at[1] - y, other.at[0] - x) for other in others) or [0]
    start, end = max(pairwise([*trails, trails[0] + math.tau]), key=lambda gap: gap[1] - gap[0])
    return math.cos((start + end) / 2), math.sin((start + end) / 2)
