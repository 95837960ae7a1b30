"""The rules that have changed since the first release. A game ends under those it began with."""

import math
from collections.abc import Container, Mapping
from typing import NamedTuple

from bot.models import GroupSettings
from roles.rules import limits


class Widths(NamedTuple):
    """Of the reports, on the default scale."""

    radar_km: int
    band_deg: int


WIDE = Widths(limits.RADAR_WIDTH_KM, limits.LATITUDE_WIDTH_DEG)
NARROW = Widths(radar_km=50, band_deg=1)


class Edition(NamedTuple):
    has_claims: bool  # and so the evidence, the recap and the pause
    last_guess_counts: bool  # for the side; otherwise the best does
    # On the default scale, from so many players on: more agents hold more reports and more pins.
    # Misdirection follows it. Without it, both follow the scale.
    winning_km: Mapping[int, int] | None
    misdirection_km: int
    widest_precision_km: float  # on a wider scale, precision is paid as on this one
    narrow_for: Container[int]  # numbers of players
    named_mole: int
    unsuspected: int

    def widths(self, players: int) -> Widths:
        return NARROW if players in self.narrow_for else WIDE


FIRST = Edition(
    has_claims=False,
    last_guess_counts=False,
    winning_km=None,
    misdirection_km=0,
    widest_precision_km=math.inf,
    narrow_for=(),
    named_mole=1000,
    unsuspected=1000,
)
# Its figures belong together: see benchmarks/balance.py.
LATEST = Edition(
    has_claims=True,
    last_guess_counts=True,
    winning_km=limits.WINNING_KM,
    misdirection_km=limits.MISDIRECTION_KM,
    widest_precision_km=limits.WIDEST_PRECISION_KM,
    narrow_for=limits.NARROW_FOR,
    named_mole=2500,
    unsuspected=2500,
)


def of(settings: GroupSettings) -> Edition:
    """The edition of a game with these settings. Only the first lacks the pause to argue."""
    return FIRST if settings.get("debate_seconds") is None else LATEST
