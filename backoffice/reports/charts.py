"""Charts' geometry, in percentages: the SVG stretches to its box and its text keeps its size."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.text import number

MOST_LABELS = 3  # a fourth month's name overlaps the others on a phone
COLUMN_SHARE = 0.8
WIDEST_COLUMN = 12


class Column(NamedTuple):
    x: str
    y: str
    width: str
    height: str
    centre: str
    label: str  # empty where there is no room for it
    title: str


class Bar(NamedTuple):
    label: str
    note: str
    figure: str
    width: str


@dataclass(frozen=True)
class Columns:
    title: str
    ticks: list[tuple[str, str]]  # height and figure
    columns: list[Column]


def columns(title: str, values: Sequence[tuple[str, int]]) -> Columns:
    step, slot = _step(max(value for _label, value in values)), 100 / len(values)
    top, every = 2 * step, math.ceil(len(values) / MOST_LABELS)
    width = min(slot * COLUMN_SHARE, WIDEST_COLUMN)
    return Columns(
        title,
        [(_percent(100 - 100 * tick / top), number(tick)) for tick in (0, step, top)],
        [
            Column(
                x=_percent((index + 0.5) * slot - width / 2),
                y=_percent(100 - 100 * value / top),
                width=_percent(width),
                height=_percent(100 * value / top),
                centre=_percent((index + 0.5) * slot),
                label="" if index % every else label,
                title=f"{label}: {number(value)}",
            )
            for index, (label, value) in enumerate(values)
        ],
    )


def bars(values: Sequence[tuple[str, str, str, float]], *, whole: float = 0) -> list[Bar]:
    """A chart's bars, from each one's label, note, figure and size.

    With no `whole`, the longest fills its row.
    """
    full = whole or max((size for *_texts, size in values), default=0) or 1
    return [
        Bar(label, note, text, _percent(100 * size / full)) for label, note, text, size in values
    ]


def _step(highest: int) -> int:
    """A round number, two of which reach `highest`."""
    half = max(1, math.ceil(highest / 2))
    unit = int(10 ** (len(str(half)) - 1))
    return math.ceil(half / unit) * unit


def _percent(value: float) -> str:
    return f"{value:.2f}%"
