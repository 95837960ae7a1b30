from typing import TYPE_CHECKING, cast

from django.db import models

from bot.models import Group, GroupSettings, Lane, Outgoing, Player
from bot.outbox import Address
from games.namesakes import numbered
from games.rules import limits

if TYPE_CHECKING:
    from games.models.round import Round


class Phase(models.TextChoices):
    LOBBY = "lobby"
    SENDING = "sending"  # the round's photo is on its way
    READING = "reading"
    GUESSING = "guessing"
    INTERMISSION = "intermission"
    FINISHED = "finished"
    CANCELLED = "cancelled"  # never started
    ABORTED = "aborted"  # started, and counts for nothing


class Side(models.TextChoices):
    """A player's side, in a mode that has them. It is a secret until the game ends."""

    AGENTS = "agents"
    MOLES = "moles"
    LONERS = "loners"


class Game(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="games")
    topic = models.BigIntegerField(null=True, blank=True)
    opener = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    mode = models.CharField(max_length=16, blank=True)
    played_with = models.JSONField(help_text="The group's settings when the lobby opened.")
    practice = models.BooleanField(
        default=False,
        db_default=False,
        help_text="On the library, for nothing. In a lobby: if the bank will not do.",
    )
    scaled_clues = models.BooleanField(
        default=True,
        db_default=False,
        help_text="Off in games from before clues followed the scale and bulletins narrowed.",
    )
    rounds_planned = models.PositiveSmallIntegerField(default=0)

    opened_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    winning_side = models.CharField(max_length=8, choices=Side, blank=True)
    outcome_due_at = models.DateTimeField(
        null=True, blank=True, help_text="Until its outcome is posted: the latest that may be."
    )
    outcome_message = models.ForeignKey(
        Outgoing, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    suggested_scale_km = models.PositiveSmallIntegerField(null=True, blank=True)
    settled_at = models.DateTimeField(
        null=True, blank=True, help_text="When its ratings closed and its sources were paid."
    )

    phase = models.CharField(max_length=16, default=Phase.LOBBY, help_text="A mode may add more.")
    due_at = models.DateTimeField(null=True, blank=True, help_text="When it next moves by itself.")
    moved_at = models.DateTimeField(help_text="When it last moved: no outage began before that.")
    resumed_at = models.DateTimeField(null=True, blank=True)
    current_round: "models.ForeignKey[Round | None, Round | None]" = models.ForeignKey(
        "games.Round", models.SET_NULL, null=True, blank=True, related_name="+"
    )

    lobby_seconds = models.PositiveSmallIntegerField(default=limits.LOBBY_S)
    lobby_message = models.ForeignKey(
        Outgoing, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    awaited = models.ManyToManyField(
        Player, blank=True, related_name="+", help_text="Will join on pressing Start in private."
    )
    own_photos_offered = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["group"], condition=models.Q(ended_at=None), name="one_active_game"
            )
        ]
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(ended_at=None), name="games_due"),
            # So that finding a group's latest games does not read them all.
            models.Index(fields=["group", "id"], name="games_in_order"),
        ]

    def __str__(self) -> str:
        return f"Game {self.pk}"

    @property
    def settings(self) -> GroupSettings:
        return cast(GroupSettings, self.played_with)

    @property
    def clue_scale_km(self) -> int:
        """The scale that its sightings, reports and bulletins are sized for."""
        return self.settings["scale_km"] if self.scaled_clues else limits.CLUE_SCALE_KM

    @property
    def is_solo(self) -> bool:
        """Played by one person, in their private chat."""
        return self.group.chat_id > 0

    @property
    def address(self) -> Address:
        return Address(self.group.chat_id, self.topic, lane=Lane.ROUND)

    @property
    def round(self) -> "Round":
        """The current round, in the phases that have one."""
        assert self.current_round
        self.current_round.game = self
        return self.current_round


class Participant(models.Model):
    """A player in one game. The totals are fixed when it finishes."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="participants")
    player = models.ForeignKey(Player, models.PROTECT, related_name="participations")
    namesake = models.PositiveSmallIntegerField(
        default=1, help_text="Which of the game's players with that name, in order of joining."
    )
    side = models.CharField(max_length=8, choices=Side, blank=True)
    role = models.CharField(max_length=16, blank=True)
    points = models.PositiveIntegerField(default=0)
    points_by_kind = models.JSONField(default=dict, blank=True)
    closest_m = models.FloatField(null=True, blank=True)
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    won = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="one_seat")]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return numbered(self.player.name, self.namesake)


class Notice(models.Model):
    """Someone has been told once, in this game, why a message of theirs was no guess."""

    class Reason(models.TextChoices):
        NOT_PLAYING = "not_playing"
        LIVE = "live"
        EDITED = "edited"
        FORWARDED = "forwarded"
        ELSEWHERE = "elsewhere"
        EARLY = "early"
        LATE = "late"

    game = models.ForeignKey(Game, models.CASCADE, related_name="notices")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    reason = models.CharField(max_length=16, choices=Reason)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "player", "reason"], name="one_notice")
        ]

    def __str__(self) -> str:
        return self.reason


class Reminder(models.Model):
    """Someone wants a private note when the group's next lobby opens."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="reminders")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "player"], name="one_reminder")]

    def __str__(self) -> str:
        return f"{self.player} in {self.group}"
