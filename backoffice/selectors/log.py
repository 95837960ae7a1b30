"""The audit log, as its reader may see it."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from backoffice.access import Visitor
from backoffice.models import Action, AuditEntry
from backoffice.selectors import bank
from bot.models import Group
from games.services import settings


@dataclass(frozen=True)
class Line:
    at: datetime
    actor: str
    action: str
    group: Group | None
    photo_key: str
    detail: str

    @property
    def photo_code(self) -> str:
        return bank.code_of(self.photo_key)


def entries() -> QuerySet[AuditEntry]:
    named = AuditEntry.objects.annotate(
        player_name=F("actor__moderator__player__name"), photo_key=F("photo__key")
    )
    return named.select_related("actor", "group", "member").order_by("-pk")


def lines(page: QuerySet[AuditEntry], visitor: Visitor) -> list[Line]:
    rows = list(page)
    public = bank.public([entry.photo_id or 0 for entry in rows])

    def photo_key(entry: AuditEntry) -> str:
        # An insider plays that round for the moles, so which photo it was is as secret as a role.
        is_others = entry.action == Action.REVEAL and entry.actor_id != visitor.user.pk
        return "" if is_others and entry.photo_id not in public else vars(entry)["photo_key"] or ""

    return [
        Line(
            at=entry.at,
            actor=vars(entry)["player_name"] or str(entry.actor or _("Anonymous")),
            action=entry.get_action_display(),
            group=entry.group,
            photo_key=photo_key(entry),
            detail=_detail(entry),
        )
        for entry in rows
    ]


def _detail(entry: AuditEntry) -> str:
    if entry.action in {Action.BAR, Action.UNBAR}:
        return entry.member.name if entry.member else _("Anonymous")
    if entry.action == Action.SETTINGS:
        return " · ".join(_setting(name, value) for name, value in entry.data["settings"].items())
    return " · ".join(f"#{each}" if isinstance(each, int) else each for each in entry.data.values())


def _setting(name: str, value: object) -> str:
    if isinstance(value, bool):
        value = _("yes") if value else _("no")
    return (
        f"{settings.fields()[name].verbose_name}: {dict(settings.options(name)).get(value, value)}"
    )
