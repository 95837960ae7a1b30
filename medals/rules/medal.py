from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.db import models
from django.utils.translation import pgettext_lazy

from medals.rules.goals import Goal

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Category(models.TextChoices):
    FIRST_STEPS = "first_steps", pgettext_lazy("medal category", "First steps")
    PRECISION = "precision", pgettext_lazy("medal category", "Precision")
    EFFECTIVENESS = "effectiveness", pgettext_lazy("medal category", "Effectiveness")
    STREAKS = "streaks", pgettext_lazy("medal category", "Streaks")
    VOLUME = "volume", pgettext_lazy("medal category", "Volume")
    SOURCE = "source", pgettext_lazy("medal category", "Source")
    GROUP_SIZE = "group_size", pgettext_lazy("medal category", "Group size")
    CALENDAR = "calendar", pgettext_lazy("medal category", "Clock and calendar")
    CLASSIC = "classic", pgettext_lazy("medal category", "Classic and social")
    TOPOS = "topos", pgettext_lazy("medal category", "Topos mode")
    GEOGRAPHY = "geography", pgettext_lazy("medal category", "Geographic coincidences")


@dataclass(frozen=True, eq=False)
class Medal:
    key: str  # stored in grants, so it never changes
    category: Category
    emoji: str
    name: "StrOrPromise"
    description: "StrOrPromise"
    goal: Goal
    hidden: bool = False

    @property
    def label(self) -> str:
        return f"{self.emoji} {self.name}"
