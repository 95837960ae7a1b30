from django.db import models

from bot.models import Group, Lane, Outgoing, Player
from bot.outbox import Address
from daily.rules import limits
from daily.rules.calendar import Calendar, Days
from games.models.shown_photo import ShownPhoto
from geo.points import Point
from photobank.models import LibraryPhoto, Photo


class Plan(models.Model):
    """When a group has its photos. Its row is the lock for all that happens to them."""

    group = models.OneToOneField(Group, models.CASCADE, related_name="daily_plan")
    is_on = models.BooleanField(default=False)
    paused = models.BooleanField(default=False, help_text="It switched itself off.")
    days = models.CharField(max_length=8, default=Days.EVERY.value)
    weekday = models.PositiveSmallIntegerField(default=0, help_text="If weekly. Monday is 0.")
    opening_hour = models.PositiveSmallIntegerField(default=limits.OPENING_HOUR)
    closing_hour = models.PositiveSmallIntegerField(default=limits.CLOSING_HOUR)
    topic = models.BigIntegerField(null=True, blank=True)

    since = models.DateTimeField(null=True, blank=True, help_text="No earlier opening is due.")
    last_day = models.DateField(null=True, blank=True, help_text="The latest that had its photo.")
    unanswered = models.PositiveSmallIntegerField(default=0, help_text="Photos in a row.")
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    offered_in = models.BigIntegerField(
        null=True, blank=True, help_text="The game whose outcome offered the switch."
    )

    def __str__(self) -> str:
        return f"Plan {self.pk}"

    @property
    def calendar(self) -> Calendar:
        hours = self.opening_hour, self.closing_hour
        return Calendar(self.group.time_zone, Days(self.days), self.weekday, *hours)


class DailyPhoto(ShownPhoto):
    """One photo of the day. It keeps its own copy of the place, and so outlives the photo."""

    class State(models.TextChoices):
        SENDING = "sending"
        OPEN = "open"
        REVEALED = "revealed"
        VOID = "void"  # it counts for nothing, and breaks no streak

    group = models.ForeignKey(Group, models.CASCADE, related_name="dailies")
    day = models.DateField(help_text="In the group's zone, when it was posted.")
    state = models.CharField(max_length=8, choices=State, default=State.SENDING)

    photo = models.ForeignKey(Photo, models.SET_NULL, null=True, blank=True, related_name="dailies")
    library_photo = models.ForeignKey(
        LibraryPhoto, models.SET_NULL, null=True, blank=True, related_name="dailies"
    )
    source = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    placed_by_hand = models.BooleanField(default=False)
    scale_km = models.PositiveSmallIntegerField()

    topic = models.BigIntegerField(null=True, blank=True)
    photo_message = models.ForeignKey(
        Outgoing, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    sighting_message = models.ForeignKey(
        Outgoing, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    message_id = models.BigIntegerField(
        null=True, blank=True, help_text="Of the message with the count, in the present chat."
    )
    upgraded = models.BooleanField(
        default=False, help_text="The photo stayed in the old chat, so that message is a text."
    )

    posted_at = models.DateTimeField()
    closes_at = models.DateTimeField()
    reveals_at = models.DateTimeField(help_text="Later than the close only after an outage.")
    closed_at = models.DateTimeField(null=True, blank=True)
    map_queued = models.BooleanField(default=False)
    settled_at = models.DateTimeField(null=True, blank=True)
    source_pay = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["group"], condition=models.Q(closed_at=None), name="one_open_daily"
            )
        ]
        indexes = [models.Index(fields=["group", "day"])]

    def __str__(self) -> str:
        return f"Daily photo {self.pk}"

    @property
    def address(self) -> Address:
        return Address(self.group.chat_id, self.topic, lane=Lane.BULK)


class Entry(models.Model):
    """A member's one guess. The reveal fixes the rest, and gives each insider an entry too."""

    daily = models.ForeignKey(DailyPhoto, models.CASCADE, related_name="entries")
    player = models.ForeignKey(Player, models.PROTECT, related_name="daily_entries")
    lat = models.FloatField(null=True, blank=True)
    lon = models.FloatField(null=True, blank=True)
    guessed_at = models.DateTimeField(null=True, blank=True, help_text="When it last moved.")

    sat_out = models.BooleanField(default=False)
    distance_m = models.FloatField(null=True, blank=True)
    points = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0)
    liked = models.BooleanField(null=True, blank=True, help_text="Their rating of the photo.")

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["daily", "player"], name="one_daily_entry")]

    def __str__(self) -> str:
        return f"Entry {self.pk}"

    @property
    def point(self) -> Point | None:
        return None if self.lat is None or self.lon is None else Point(self.lat, self.lon)


class Reminder(models.Model):
    """Someone has asked for a private note before this photo closes."""

    daily = models.ForeignKey(DailyPhoto, models.CASCADE, related_name="reminders")
    player = models.ForeignKey(Player, models.CASCADE, related_name="daily_reminders")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["daily", "player"], name="one_daily_reminder")
        ]

    def __str__(self) -> str:
        return f"Reminder {self.pk}"
