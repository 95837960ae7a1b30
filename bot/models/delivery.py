from django.db import models
from django.db.models.functions import Now
from django.utils import timezone


class Identity(models.Model):
    """Who the bot is, as Telegram said at start-up. A single row."""

    telegram_id = models.BigIntegerField()
    username = models.CharField(max_length=64)
    has_main_web_app = models.BooleanField(default=False, db_default=False)

    class Meta:
        verbose_name_plural = "identities"

    def __str__(self) -> str:
        return f"@{self.username}"


class HandledUpdate(models.Model):
    """An update that has been handled.

    Telegram delivers at least once and in no order; the primary key makes that exactly once.
    """

    update_id = models.BigIntegerField(primary_key=True)
    handled_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return str(self.update_id)


class HeldUpdate(models.Model):
    """A polled update that was still being handled when Telegram was told to forget it."""

    update_id = models.BigIntegerField(primary_key=True)
    payload = models.TextField()

    def __str__(self) -> str:
        return str(self.update_id)


class Heartbeat(models.Model):
    """When a part of the system was last known to be working."""

    part = models.CharField(max_length=32, primary_key=True)
    holder = models.CharField(max_length=64, blank=True)
    beat_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.part


class Lane(models.IntegerChoices):
    """Kinds of outgoing work, most urgent first."""

    ROUND = 0
    ANSWER = 1
    DELETION = 2
    ERRAND = 3
    MESSAGE = 4
    EDIT = 5
    REACTION = 6
    BULK = 7  # sent to many chats at once, and awaited in none


class Outgoing(models.Model):
    """One thing for the courier to do, written in the transaction that decided it."""

    class State(models.TextChoices):
        PENDING = "pending"
        SENT = "sent"
        FAILED = "failed"
        DROPPED = "dropped"  # expired, cancelled, or replaced by a later edit

    chat_id = models.BigIntegerField()
    lane = models.PositiveSmallIntegerField(choices=Lane)
    method = models.CharField(max_length=100)
    params = models.JSONField(default=dict, help_text="Emptied once it is no longer needed.")
    original = models.ForeignKey(
        "self",
        models.CASCADE,
        null=True,
        blank=True,
        related_name="edits",
        help_text="The row whose message this one edits.",
    )
    message_id = models.BigIntegerField(
        null=True, blank=True, help_text="The message to act on, or the one that was sent."
    )
    callback = models.CharField(max_length=100, blank=True)
    callback_argument = models.BigIntegerField(null=True, blank=True)

    state = models.CharField(max_length=8, choices=State, default=State.PENDING)
    attempts = models.PositiveIntegerField(default=0)
    error = models.CharField(max_length=300, blank=True)
    queued_at = models.DateTimeField(default=timezone.now, db_default=Now())
    expires_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [models.Index(fields=["state", "chat_id"])]

    def __str__(self) -> str:
        return f"{self.method} to {self.chat_id}"
