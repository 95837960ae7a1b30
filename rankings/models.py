"""Totals and records follow from the recorded games, and `rebuild_rankings` makes them anew."""

import secrets

from django.db import models

from bot.models import Group, Player
from games.models import Game, Round

ALL_TIME = ""


class Modes(models.TextChoices):
    """Which games a total covers. Secret classic is classic."""

    BOTH = "both"
    CLASSIC = "classic"
    TOPOS = "topos"


class Totals(models.Model):
    """A player's sums in one group, over some modes, for one month or for all time."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="totals")
    player = models.ForeignKey(Player, models.CASCADE, related_name="totals")
    modes = models.CharField(max_length=7, choices=Modes)
    month = models.CharField(
        max_length=7, blank=True, help_text="Like 2031-03; empty for all time."
    )

    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    points = models.PositiveBigIntegerField(default=0)
    firsts = models.PositiveIntegerField(default=0)
    seconds = models.PositiveIntegerField(default=0)
    thirds = models.PositiveIntegerField(default=0)
    by_side = models.JSONField(default=dict, blank=True, help_text="Side: [wins, games].")

    rounds = models.PositiveIntegerField(default=0, help_text="With a guess that was no decoy.")
    median_m = models.FloatField(null=True, blank=True)
    hits = models.PositiveIntegerField(default=0)
    hit_guesses = models.PositiveIntegerField(default=0, help_text="That the hits took in all.")
    misdirection = models.PositiveBigIntegerField(default=0)
    win_streak = models.PositiveIntegerField(default=0, help_text="The current one.")
    hit_streak = models.PositiveIntegerField(default=0, help_text="The current one.")

    photos_played = models.PositiveIntegerField(default=0)
    pay = models.PositiveBigIntegerField(default=0)

    # The one field that grows with history. Readers defer it.
    distances = models.BinaryField(default=b"", help_text="Each round's best, for the median.")

    class Meta:
        verbose_name_plural = "totals"
        constraints = [
            models.UniqueConstraint(fields=["group", "month", "modes", "player"], name="one_total")
        ]

    def __str__(self) -> str:
        return f"Totals {self.pk}"


class Rivalry(models.Model):
    """A player's sums in one group, over the games shared with a rival. A pair has two."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="rivalries", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    rival = models.ForeignKey(Player, models.CASCADE, related_name="+")

    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    rounds_closer = models.PositiveIntegerField(default=0)
    median_m = models.FloatField(null=True, blank=True)

    # The one field that grows with history. Readers defer it.
    distances = models.BinaryField(default=b"", help_text="Each round's best, for the median.")

    class Meta:
        verbose_name_plural = "rivalries"
        constraints = [
            models.UniqueConstraint(fields=["group", "player", "rival"], name="one_rivalry")
        ]

    def __str__(self) -> str:
        return f"Rivalry {self.pk}"


class Record(models.Model):
    """A holder of a group's record. Those who equal it hold it too."""

    class Kind(models.TextChoices):
        CLOSEST_GUESS = "closest_guess"  # metres
        FASTEST_HIT = "fastest_hit"  # seconds
        BEST_ROUND = "best_round"  # points
        BEST_GAME = "best_game"  # points
        WIN_STREAK = "win_streak"  # games
        HIT_STREAK = "hit_streak"  # rounds
        HARDEST_PHOTO = "hardest_photo"  # metres to the nearest guess; held by its source

    group = models.ForeignKey(Group, models.CASCADE, related_name="records")
    kind = models.CharField(max_length=16, choices=Kind)
    player = models.ForeignKey(Player, models.CASCADE, related_name="records")
    value = models.FloatField()
    round = models.ForeignKey(Round, models.CASCADE, null=True, blank=True, related_name="+")
    set_on = models.DateField()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["group", "kind", "player"], name="one_record")
        ]

    def __str__(self) -> str:
        return self.kind


class Counted(models.Model):
    """A finished game is in the totals. The key keeps it from being counted twice."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="counted")
    paid = models.BooleanField(default=False, help_text="So is its sources' pay.")

    class Meta:
        verbose_name_plural = "counted"

    def __str__(self) -> str:
        return f"Game {self.game_id}"


class Month(models.Model):
    """A month in which a group played. A rebuild keeps these, or awards would be posted again."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="months")
    month = models.CharField(max_length=7)
    awarded_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "month"], name="one_month")]

    def __str__(self) -> str:
        return self.month


def export_name(_export: "Export", _filename: str) -> str:
    return f"exports/{secrets.token_hex(16)}"


class Export(models.Model):
    """A player's request for their data, or one of its files until Telegram has taken it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="exports")
    asked_at = models.DateTimeField()
    file = models.FileField(upload_to=export_name, blank=True)

    def __str__(self) -> str:
        return f"Export {self.pk}"
