from typing import TypedDict, cast

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from bot.models.names import NameField, is_erased

NAME_LENGTH = 40


class Player(models.Model):
    """A Telegram user whom the bot has seen."""

    telegram_id = models.BigIntegerField(unique=True)
    name = NameField(max_length=NAME_LENGTH)
    reachable = models.BooleanField(
        default=False, help_text="Has started the bot in private, and has not blocked it."
    )

    def __str__(self) -> str:
        return self.name

    @property
    def is_erased(self) -> bool:
        return is_erased(self.telegram_id)


class Scale(models.IntegerChoices):
    """The distance, in km, over which a guess's points fall to 1/e."""

    CITY = 3, _("City (3 km)")
    REGION = 30, _("Region (30 km)")
    COUNTRY = 150, _("Country (150 km)")
    WORLD = 1500, _("World (1,500 km)")


class GroupSettings(TypedDict):
    """The fields of `Group` that its administrators choose, in the order they are shown."""

    scale_km: int
    rounds: int
    round_seconds: int
    topos_mode: bool
    analyst: bool
    hacker: bool
    bounty_hunter: bool
    jester: bool
    hit_needed: bool
    debate_seconds: int
    secret_classic: bool
    own_photos: bool
    hand_placed_photos: bool
    language: str
    time_zone: str


def default_time_zone() -> str:
    return settings.TIME_ZONE


class TelegramGroups(models.Manager["Group"]):
    """Real groups, without the rows that stand for a private chat, whose id is positive."""

    def get_queryset(self) -> models.QuerySet["Group"]:
        return super().get_queryset().filter(chat_id__lt=0)


class Group(models.Model):
    """A Telegram group. Its chat id changes on an upgrade, so nothing else refers to that.

    Someone who practises alone gets a row for their private chat, which `objects` leaves out.
    """

    LANGUAGES = [("es", "Español"), ("en", "English")]
    ROUNDS = [(3, "3"), (5, "5"), (7, "7")]
    ROUND_LENGTHS = [(90, "90 s"), (180, "3 min"), (300, "5 min")]
    DEBATE_LENGTHS = [(0, "0 s"), (30, "30 s"), (60, "1 min"), (120, "2 min")]

    chat_id = models.BigIntegerField(unique=True)
    former_chat_id = models.BigIntegerField(null=True, blank=True, unique=True)
    title = models.CharField(max_length=128)
    is_supergroup = models.BooleanField(default=False)

    bot_is_member = models.BooleanField(default=True)
    bot_is_admin = models.BooleanField(default=False)
    bot_may_delete = models.BooleanField(default=False)
    introduced = models.BooleanField(default=False)
    introduction_refused = models.BooleanField(
        default=False, help_text="As in a forum whose General topic is closed."
    )
    notice_topic = models.BigIntegerField(
        null=True, blank=True, help_text="Where what belongs to no game goes, if not to General."
    )
    approved = models.BooleanField(
        default=True, help_text="Under APPROVE_GROUPS, a new group is inert until it is."
    )
    told_late_at = models.DateTimeField(
        null=True, blank=True, help_text="When it was last told that a command had expired."
    )

    topos_mode = models.BooleanField(
        _("Topos mode"),
        default=True,
        help_text=_("With enough players, some of them are moles. Each special role can be off."),
    )
    analyst = models.BooleanField(_("Analyst"), default=True)
    hacker = models.BooleanField(_("Hacker"), default=True)
    bounty_hunter = models.BooleanField(_("Bounty hunter"), default=True)
    jester = models.BooleanField(_("Jester"), default=True)
    hit_needed = models.BooleanField(
        _("Hit needed"),
        default=False,
        help_text=_("In Topos mode, the agents win a round only with a hit."),
    )
    debate_seconds = models.PositiveSmallIntegerField(
        _("Time to argue"),
        choices=DEBATE_LENGTHS,
        default=30,
        db_default=30,
        help_text=_("In Topos mode, the pause before the final vote."),
    )
    secret_classic = models.BooleanField(
        _("Secret classic"),
        default=False,
        help_text=_("In classic mode, I delete each guess at once and also take them in private."),
    )
    own_photos = models.BooleanField(
        _("Own photos"),
        default=False,
        help_text=_("When no others are left, play the players' photos. The source sits out."),
    )
    hand_placed_photos = models.BooleanField(
        _("Hand-placed photos"),
        default=True,
        help_text=_("Take photos with no location, placed with a pin."),
    )
    scale_km = models.PositiveSmallIntegerField(
        _("Scale"),
        choices=Scale,
        default=Scale.COUNTRY,
        help_text=_("A guess this far off gets about a third of the points."),
    )
    rounds = models.PositiveSmallIntegerField(_("Rounds"), choices=ROUNDS, default=5)
    round_seconds = models.PositiveSmallIntegerField(
        _("Round length"), choices=ROUND_LENGTHS, default=180
    )
    language = models.CharField(_("Language"), max_length=8, choices=LANGUAGES, default="es")
    time_zone = models.CharField(_("Time zone"), max_length=64, default=default_time_zone)

    objects = TelegramGroups()
    with_private_chats = models.Manager["Group"]()

    def __str__(self) -> str:
        return self.title

    @property
    def settings(self) -> GroupSettings:
        values = {name: getattr(self, name) for name in GroupSettings.__annotations__}
        return cast(GroupSettings, values)


class Membership(models.Model):
    """What the bot last learned of a player's standing in a group."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="memberships")
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    present = models.BooleanField(default=True)
    is_admin = models.BooleanField(default=False)
    chosen_at = models.DateTimeField(
        null=True, blank=True, help_text="When the player last opened this group's link."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "player"], name="one_membership")]

    def __str__(self) -> str:
        return f"{self.player} in {self.group}"
