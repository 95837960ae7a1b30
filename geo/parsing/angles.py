"""One half of a typed pair: its value, and how it was written."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")


class Axis(Enum):
    LATITUDE = auto()
    LONGITUDE = auto()


@dataclass(frozen=True, slots=True)
class Angle:
    label: str
    sign: str
    numbers: tuple[str, ...]  # degrees, then any minutes and seconds
    hemisphere: str
    has_degree_mark: bool

    @classmethod
    def from_match(cls, match: re.Match[str], half: int) -> Self:
        groups = match.groupdict("")
        written = groups[f"angle{half}"]
        return cls(
            label=groups.get(f"label{half}", "").casefold(),
            sign=groups[f"sign{half}"],
            numbers=tuple(_NUMBER.findall(written)),
            hemisphere=groups[f"hemisphere{half}"],
            has_degree_mark=any(mark in written.casefold() for mark in ("°", "grados", "deg")),
        )

    @property
    def axis(self) -> Axis | None:
        if self.hemisphere:
            return Axis.LATITUDE if self.hemisphere.casefold()[0] in "ns" else Axis.LONGITUDE
        if self.label:
            return Axis.LATITUDE if self.label.startswith("lat") else Axis.LONGITUDE
        return None

    @property
    def decimals(self) -> str:
        return self.numbers[-1].replace(",", ".").partition(".")[2]

    @property
    def has_minutes(self) -> bool:
        return len(self.numbers) > 1

    @property
    def has_minus(self) -> bool:
        return self.sign.startswith("-")

    @property
    def degrees(self) -> float | None:
        """The signed value; None if its minutes or seconds reach past 60."""
        parts = [float(number.replace(",", ".")) for number in self.numbers]
        # Apps that round 59.97 seconds do print 60.0.
        if any(part >= 60 for part in parts[1:2]) or any(part > 60 for part in parts[2:]):
            return None
        size = sum(part / 60.0**index for index, part in enumerate(parts))
        # "-3.7 W" says west twice, and "-3.7 E" counts eastwards: both are west.
        is_negative = self.has_minus or self.hemisphere.casefold().startswith(("s", "w", "o"))
        return -size if is_negative else size
