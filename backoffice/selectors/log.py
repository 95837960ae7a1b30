"""The audit log, as its reader may see it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.contrib.auth.models import User
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from backoffice import names
from backoffice.access import Visitor
from backoffice.models import Action, AuditEntry, Moderator
from backoffice.selectors import bank
from backoffice.services.teams import OPERATORS, REPORTS
from bot.models import Group, Membership, Player
from bot.models.names import not_erased
from games.services import settings

# In the order they are told, since PostgreSQL keeps no order of keys.
ACCOUNT_FIELDS = ("username", "groups", "is_superuser", "is_active", "password")
TEAM_NAMES = {REPORTS: pgettext_lazy("section", "Reports"), OPERATORS: gettext_lazy("Operations")}


@dataclass(frozen=True)
class Line:
    at: datetime
    actor: str
    action: str
    group_title: str
    photo_key: str
    detail: str

    @property
    def photo_code(self) -> str:
        return bank.code_of(self.photo_key)


def entries() -> QuerySet[AuditEntry]:
    named = AuditEntry.objects.annotate(
        player_id=F("actor__moderator__player"), photo_key=F("photo__key")
    )
    return named.select_related("actor").order_by("-pk")


def naming(query: str) -> Q:
    """A filter for the entries whose actor or group has a name that contains the query."""
    staff = names.ids_matching(User.objects.filter(moderator=None), "username", query)
    moderators = names.ids_matching(Moderator.objects.all(), "player__name", query)
    groups = names.ids_matching(Group.objects.all(), "title", query)
    return Q(actor__in=staff + moderators) | Q(group__in=groups)


def lines(page: QuerySet[AuditEntry], visitor: Visitor) -> list[Line]:
    rows = list(page)
    public = bank.public([entry.photo_id or 0 for entry in rows])
    titles, people = names.group_titles(), _people(rows)

    def photo_key(entry: AuditEntry) -> str:
        # An insider plays that round for the moles, so which photo it was is as secret as a role.
        is_others = entry.action == Action.REVEAL and entry.actor_id != visitor.user.pk
        return "" if is_others and entry.photo_id not in public else vars(entry)["photo_key"] or ""

    return [
        Line(
            at=entry.at,
            actor=people.get(vars(entry)["player_id"]) or str(entry.actor or _("Anonymous")),
            action=entry.get_action_display(),
            group_title=titles.get(entry.group_id or 0, ""),
            photo_key=photo_key(entry),
            detail=_detail(entry, people),
        )
        for entry in rows
    ]


def _people(rows: list[AuditEntry]) -> dict[int, str]:
    """The names of the players in these entries, told apart from others of the same groups."""
    ids = {pk for entry in rows for pk in (entry.member_id, vars(entry)["player_id"])}
    members = Membership.objects.filter(group__in={entry.group_id for entry in rows})
    players = Player.objects.filter(Q(pk__in=ids) | Q(pk__in=members.values("player")))
    return names.told_apart(players.filter(not_erased()).values_list("pk", "name"))


def _detail(entry: AuditEntry, people: dict[int, str]) -> str:
    if entry.action in {Action.BAR, Action.UNBAR}:
        return people.get(entry.member_id or 0) or _("Anonymous")
    if entry.action == Action.SETTINGS:
        return " · ".join(_setting(name, value) for name, value in entry.data["settings"].items())
    if changes := entry.data.get("changes"):
        told = (_account_change(name, changes[name]) for name in ACCOUNT_FIELDS if name in changes)
        return " · ".join([entry.data["account"], *told])
    if "account" in entry.data:
        return str(entry.data["account"])
    return " · ".join(f"#{each}" if isinstance(each, int) else each for each in entry.data.values())


def _account_change(field: str, value: Any) -> str:
    match field, value:
        case "username", old:
            return _("was called {name}").format(name=old)
        case "groups", teams:
            rights = ", ".join(str(TEAM_NAMES.get(team, team)) for team in teams)
            return _("rights: {rights}").format(rights=rights) if teams else _("no rights")
        case "is_superuser", is_one:
            return _("made a superuser") if is_one else _("no longer a superuser")
        case "is_active", is_active:
            return _("activated") if is_active else _("deactivated")
    return _("new password")


def _setting(name: str, value: object) -> str:
    if isinstance(value, bool):
        value = _("yes") if value else _("no")
    return (
        f"{settings.fields()[name].verbose_name}: {dict(settings.options(name)).get(value, value)}"
    )
