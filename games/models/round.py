from datetime import datetime

from django.db import models

from bot.durations import scaled
from bot.models import Outgoing, Player
from games.models.game import Game, Participant, Side
from games.models.shown_photo import ShownPhoto
from games.rules import limits, scoring, timeline
from geo.points import Point
from photobank.models import LibraryPhoto, Photo


class Round(ShownPhoto):
    """One photo, played. It keeps its own copy of the photo's facts, and so outlives the photo."""

    class State(models.TextChoices):
        RUNNING = "running"
        SCORED = "scored"
        VOID = "void"  # skipped, or cut short with its game
        UNDELIVERED = "undelivered"  # nobody saw its photo

    game = models.ForeignKey(Game, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    state = models.CharField(max_length=11, choices=State, default=State.RUNNING)

    photo = models.ForeignKey(Photo, models.SET_NULL, null=True, blank=True, related_name="rounds")
    library_photo = models.ForeignKey(
        LibraryPhoto, models.SET_NULL, null=True, blank=True, related_name="rounds"
    )
    source = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    insiders = models.ManyToManyField(Player, blank=True, related_name="+")
    altitude_m = models.FloatField(null=True, blank=True)
    taken_date = models.DateField(null=True, blank=True)
    taken_time = models.TimeField(null=True, blank=True)
    placed_by_hand = models.BooleanField(default=False)
    country = models.CharField(max_length=2, blank=True, help_text="Empty at sea.")
    continent = models.CharField(max_length=16, blank=True)

    photo_message = models.ForeignKey(
        Outgoing, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    status_message = models.ForeignKey(
        Outgoing, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    length_s = models.PositiveSmallIntegerField(default=limits.GUESSING_S)
    shown_at = models.DateTimeField(null=True, blank=True)
    pauses = models.JSONField(default=list, blank=True, help_text="Outages, as [from, until].")
    bulletins = models.PositiveSmallIntegerField(default=0)
    bulletin_texts = models.JSONField(
        default=list, db_default=[], blank=True, help_text="Written with the round, given or not."
    )
    lookalikes = models.JSONField(
        default=list,
        db_default=[],
        blank=True,
        help_text="Places that both bulletins leave possible, as [lat, lon].",
    )
    borders_closed_s = models.FloatField(null=True, blank=True)
    warned = models.BooleanField(default=False, help_text="That its time is running out.")
    ready = models.JSONField(default=list, blank=True, help_text="While it runs: who is done.")
    all_ready_s = models.FloatField(null=True, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True)
    winning_side = models.CharField(max_length=8, choices=Side, blank=True)
    map_queued = models.BooleanField(default=False)
    source_pay = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["game", "number"],
                condition=models.Q(state__in=["running", "scored"]),
                name="one_round_per_number",
            )
        ]

    def __str__(self) -> str:
        return f"Round {self.number} of game {self.game_id}"

    @property
    def clock(self) -> timeline.RoundClock:
        assert self.shown_at, "the clock starts when the photo arrives"
        pauses = ((datetime.fromisoformat(a), datetime.fromisoformat(b)) for a, b in self.pauses)
        return timeline.RoundClock(
            self.shown_at,
            scaled(1),
            tuple(pauses),
            self.length_s,
            self.borders_closed_s,
            self.all_ready_s,
        )

    @property
    def ends_at(self) -> datetime:
        clock = self.clock
        return clock.moment(clock.ends_s)


class Guess(models.Model):
    """A valid guess. A short link has no position until it is resolved; it is deleted if not."""

    class Via(models.TextChoices):
        CHAT = "chat"
        PAGE = "page"  # it has no chat, and the page's own number for it stands for a message's id

    round = models.ForeignKey(Round, models.CASCADE, related_name="guesses")
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="guesses")
    chat_id = models.BigIntegerField()
    message_id = models.BigIntegerField()
    via = models.CharField(max_length=4, choices=Via, default=Via.CHAT, db_default=Via.CHAT)
    in_sight = models.BooleanField(
        default=False, db_default=False, help_text="Made while the mode showed guesses to all."
    )

    arrived_at = models.DateTimeField()
    sent_at = models.DateTimeField()
    by_date = models.BooleanField(default=False, help_text="Delayed: timed by Telegram's date.")
    date = models.DateTimeField(null=True, blank=True, help_text="On Telegram's clock.")
    seconds = models.FloatField(help_text="On the round's clock.")

    lat = models.FloatField(null=True, blank=True)
    lon = models.FloatField(null=True, blank=True)
    distance_m = models.FloatField(null=True, blank=True)

    # Not stored: false only on one that has just been judged, and is known to follow another.
    may_be_first = True

    class Meta:
        ordering = ["sent_at", "message_id"]
        verbose_name_plural = "guesses"

    def __str__(self) -> str:
        return f"Guess {self.pk}"

    @property
    def point(self) -> Point | None:
        return None if self.lat is None or self.lon is None else Point(self.lat, self.lon)

    @property
    def stamp(self) -> timeline.Stamp:
        return timeline.Stamp(self.sent_at, self.by_date, self.date)

    @property
    def attempt(self) -> scoring.Attempt:
        assert self.distance_m is not None
        return scoring.Attempt(self.participant_id, self.distance_m, self.sent_at, self.message_id)


class Result(models.Model):
    """How one player did in one round, fixed when it closes."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="results")
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="results")
    sat_out = models.BooleanField(default=False)
    decoy = models.BooleanField(
        default=False, help_text="Played for the moles: the distance says nothing of precision."
    )
    guess_count = models.PositiveSmallIntegerField(default=0)
    best_guess = models.ForeignKey(Guess, models.SET_NULL, null=True, blank=True, related_name="+")
    distance_m = models.FloatField(null=True, blank=True)
    country = models.CharField(max_length=2, blank=True, help_text="Of the best guess.")
    paid_guess = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="The number of the first hit, or else of the best guess."
    )
    points = models.PositiveIntegerField(default=0)
    points_by_kind = models.JSONField(default=dict, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "participant"], name="one_result")]

    def __str__(self) -> str:
        return f"Result {self.pk}"
