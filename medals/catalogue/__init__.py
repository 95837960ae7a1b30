"""Every medal, in the order in which they are shown. Each category has its module."""

import hashlib

from medals.catalogue import (
    calendar,
    classic,
    effectiveness,
    first_steps,
    geography,
    group_size,
    precision,
    source,
    streaks,
    topos,
    volume,
)
from medals.rules.medal import Category, Medal

__all__ = ["BY_KEY", "EDITION", "MEDALS", "Category", "Medal", "in_category"]

MEDALS: tuple[Medal, ...] = (
    *first_steps.MEDALS,
    *precision.MEDALS,
    *effectiveness.MEDALS,
    *streaks.MEDALS,
    *volume.MEDALS,
    *source.MEDALS,
    *group_size.MEDALS,
    *calendar.MEDALS,
    *classic.MEDALS,
    *topos.MEDALS,
    *geography.MEDALS,
)
BY_KEY = {medal.key: medal for medal in MEDALS}
# A new medal or target changes it, and each group's history is then read again.
EDITION = hashlib.sha256(
    repr(sorted((medal.key, medal.goal.target) for medal in MEDALS)).encode()
).hexdigest()


def in_category(category: Category) -> list[Medal]:
    return [medal for medal in MEDALS if medal.category == category]
