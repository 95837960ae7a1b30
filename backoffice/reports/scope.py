"""Which games a report covers."""

from calendar import monthrange
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any, cast

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from backoffice import names
from bot.models import Group
from playground.ids import in_playground, is_playground
from rankings.messages.ranking import modes_name
from rankings.models import Modes
from rankings.rules import months

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

EARLIEST, LATEST = date(1970, 1, 1), date(9998, 12, 31)


@dataclass(frozen=True)
class Scope:
    group: Group | None = None
    since: date = EARLIEST
    until: date = LATEST
    modes: Modes = Modes.BOTH

    @property
    def groups(self) -> QuerySet[Group]:
        """The groups covered. The playground's count only when one is asked for by name."""
        return Group.objects.filter(pk=self.group.pk) if self.group else _real_groups()

    @property
    def whole_months(self) -> tuple[str, str]:
        """The first and last months that the period covers entirely; with none, they cross."""
        day = timedelta(days=1)
        first = (self.since - day).replace(day=1) + 31 * day
        last = (self.until + day).replace(day=1) - day
        return f"{first:%Y-%m}", f"{last:%Y-%m}"


class GroupField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def list_by_title(self) -> None:
        """Offer every group in alphabetical order, with namesakes told apart."""
        groups = names.found(Group.objects.order_by("pk"), str)
        titles = names.told_apart((group.pk, group.title) for group in groups)
        for group in groups:
            if is_playground(group.chat_id):
                titles[group.pk] = _("{group} (playground)").format(group=titles[group.pk])
        self.choices = [("", _("All real groups")), *titles.items()]


def _day_field(label: "StrOrPromise") -> forms.DateField:
    widget = forms.DateInput({"type": "date"})
    return forms.DateField(label=label, required=False, widget=widget, input_formats=["%Y-%m-%d"])


class ScopeForm(forms.Form):
    group = GroupField(Group.objects.all(), label=gettext_lazy("Group"), required=False)
    since = _day_field(gettext_lazy("From"))
    until = _day_field(gettext_lazy("To"))
    modes = forms.ChoiceField(
        label=gettext_lazy("Mode"),
        required=False,
        choices=lambda: [(each.value, modes_name(each)) for each in Modes],
    )

    def __init__(self, query: dict[str, Any]) -> None:
        # Someone who has only tried the playground would otherwise be shown nothing.
        if "group" not in query and not _real_groups().exists():
            query = query | {"group": Group.objects.values_list("pk", flat=True).first()}
        super().__init__(_with_months_as_days(query), label_suffix="")
        cast(GroupField, self.fields["group"]).list_by_title()

    def clean(self) -> None:
        if self.scope.since > self.scope.until:
            raise ValidationError(_("The period ends before it begins."))

    @property
    def scope(self) -> Scope:
        data = self.cleaned_data
        return Scope(
            group=data.get("group"),
            since=max(data.get("since") or EARLIEST, EARLIEST),
            until=min(data.get("until") or LATEST, LATEST),
            modes=Modes(data.get("modes") or Modes.BOTH),
        )


def _with_months_as_days(query: dict[str, Any]) -> dict[str, Any]:
    """An address may name a month, like 2031-03, for its first or its last day."""
    days = dict(query)
    with suppress(ValueError):
        days["since"] = months.first_day(query.get("since", "")).isoformat()
    with suppress(ValueError):
        first = months.first_day(query.get("until", ""))
        days["until"] = first.replace(day=monthrange(first.year, first.month)[1]).isoformat()
    return days


def _real_groups() -> QuerySet[Group]:
    return Group.objects.exclude(in_playground("chat_id"))
