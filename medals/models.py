from django.db import models

from bot.models import Group, Player
from games.models import Game

SHOWCASE_SIZE = 3


class MedalGrant(models.Model):
    """A medal that a player holds in a group. Nothing takes it back."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="medal_grants")
    player = models.ForeignKey(Player, models.CASCADE, related_name="medal_grants")
    key = models.CharField(max_length=32, help_text="In the catalogue.")
    game = models.ForeignKey(Game, models.CASCADE, related_name="medal_grants")
    earned_at = models.DateTimeField(help_text="When that game ended.")
    first = models.BooleanField(default=False, help_text="Nobody in the group had it before.")
    to_announce = models.BooleanField(default=False)
    showcase_slot = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["group", "player", "key"], name="one_grant"),
            models.UniqueConstraint(
                fields=["group", "key"], condition=models.Q(first=True), name="one_first_holder"
            ),
            models.UniqueConstraint(
                fields=["group", "player", "showcase_slot"], name="one_medal_per_slot"
            ),
        ]

    def __str__(self) -> str:
        return self.key


class Progress(models.Model):
    """How far a player is towards each medal, so that no game is ever read twice."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="medal_progress")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    tallies = models.JSONField(default=dict, help_text="By the medal's key.")

    class Meta:
        verbose_name_plural = "progress"
        constraints = [models.UniqueConstraint(fields=["group", "player"], name="one_progress")]

    def __str__(self) -> str:
        return f"Progress {self.pk}"


class Bookmark(models.Model):
    """How much of a group's history is in its players' progress."""

    group = models.OneToOneField(Group, models.CASCADE, related_name="medal_bookmark")
    last_game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True, related_name="+")
    edition = models.CharField(max_length=64, blank=True, help_text="Of the catalogue.")

    def __str__(self) -> str:
        return f"Bookmark {self.pk}"
