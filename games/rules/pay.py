"""What a source earns for a photo, and when the photo is retired."""

import enum
from dataclasses import dataclass

RATING_WINDOW_S = 600
BASE_PAY = 1000
PAY_PER_GOOD_RATING = 100
FEWEST_GUESSERS = 3
FEWEST_VOTES_TO_RETIRE = 3


class Verdict(enum.Enum):
    PAID = enum.auto()
    TOO_FEW_GUESSERS = enum.auto()
    RETIRED = enum.auto()


@dataclass(frozen=True)
class Reception:
    """How a photo went down with those who did not know its place."""

    guessers: int
    good: int
    bad: int

    @property
    def verdict(self) -> Verdict:
        if self.good + self.bad >= FEWEST_VOTES_TO_RETIRE and self.bad >= self.good:
            return Verdict.RETIRED
        return Verdict.PAID if self.guessers >= FEWEST_GUESSERS else Verdict.TOO_FEW_GUESSERS

    @property
    def pay(self) -> int:
        return BASE_PAY + PAY_PER_GOOD_RATING * self.good if self.verdict is Verdict.PAID else 0
