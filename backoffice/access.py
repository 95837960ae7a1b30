"""Who is asking, and what is theirs to see. Call it outside any transaction: it asks Telegram."""

from dataclasses import dataclass, field

from django.conf import settings
from django.contrib.auth.models import User
from django.core.cache import cache
from django.db.models import QuerySet
from django.http import HttpRequest

from backoffice.models import Moderator
from bot import questions
from bot.models import Group, Membership, Player
from bot.selectors import current_memberships

REPORTS = "backoffice.view_reports"
OPERATE = "backoffice.operate"
ANSWER_TRUSTED_S = 10


@dataclass(frozen=True)
class Visitor:
    user: User
    player: Player | None = None  # if they came by /panel
    administered: list[int] = field(default_factory=list)
    unanswered: list[int] = field(default_factory=list)  # Telegram did not say, for these groups

    @property
    def unconfirmed(self) -> bool:
        return bool(self.unanswered)

    @property
    def has_password(self) -> bool:
        return self.user.has_usable_password()

    @property
    def name(self) -> str:
        return self.player.name if self.player else self.user.username

    @property
    def is_admitted(self) -> bool:
        return bool(self.administered) if self.player else self.user.is_staff

    @property
    def is_superuser(self) -> bool:
        return not self.player and self.user.is_superuser

    @property
    def moderates(self) -> bool:
        return self.is_superuser or bool(self.administered)

    @property
    def reads_reports(self) -> bool:
        return not self.player and self.user.has_perm(REPORTS)

    @property
    def operates(self) -> bool:
        return not self.player and self.user.has_perm(OPERATE)

    @property
    def approves_groups(self) -> bool:
        return settings.APPROVE_GROUPS and self.operates

    @property
    def groups(self) -> QuerySet[Group]:
        """The groups that they may moderate."""
        groups = Group.objects.order_by("title", "pk")
        return groups if self.is_superuser else groups.filter(pk__in=self.administered)


def visitor_of(request: HttpRequest) -> Visitor | None:
    """The request's visitor, or None if nobody is signed in. Worked out once for each request."""
    if not isinstance(request.user, User):
        return None
    if "_visitor" not in vars(request):
        vars(request)["_visitor"] = _identify(request.user)
    visitor: Visitor = vars(request)["_visitor"]
    return visitor


def standings(player: Player) -> dict[int, bool | None]:
    """Whether they administer each of their groups, by its id. None if Telegram would not say."""
    memberships = {_cache_key(each): each for each in current_memberships(player)}
    known = cache.get_many(memberships)
    asked = {
        key: questions.standing(membership.group.chat_id, player.telegram_id)
        for key, membership in memberships.items()
        if key not in known
    }
    fresh = {key: member.is_admin for key, answer in asked.items() if (member := answer.result())}
    cache.set_many(fresh, ANSWER_TRUSTED_S)
    return {each.group_id: (known | fresh).get(key) for key, each in memberships.items()}


def _identify(user: User) -> Visitor:
    moderator = Moderator.objects.select_related("player").filter(pk=user.pk).first()
    if not moderator:
        return Visitor(user)
    answers = standings(moderator.player)
    administered = [group_id for group_id, is_admin in answers.items() if is_admin]
    unanswered = [group_id for group_id, is_admin in answers.items() if is_admin is None]
    return Visitor(user, moderator.player, administered, unanswered)


def _cache_key(membership: Membership) -> str:
    # What the bot last heard is part of it, so that news of a demotion ends the trust at once.
    return f"administers:{membership.group.chat_id}:{membership.pk}:{membership.is_admin}"
