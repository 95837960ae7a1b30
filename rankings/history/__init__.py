"""Made-up games, scored by the real rules. The same seed gives the same history."""

from rankings.history.cast import new_group
from rankings.history.generating import generate

__all__ = ["generate", "new_group"]
