"""Which games a report covers. Periods are whole months, as the rankings' totals are."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from bot.models import Group
from playground.ids import in_playground, is_playground
from rankings.messages.figures import month_name
from rankings.messages.ranking import modes_name
from rankings.models import Modes, Month

EARLIEST, LATEST = "1970-01", "9998-12"


@dataclass(frozen=True)
class Scope:
    group: Group | None = None
    since: str = EARLIEST
    until: str = LATEST
    modes: Modes = Modes.BOTH

    @property
    def groups(self) -> QuerySet[Group]:
        """The playground's count only when one is asked for by name."""
        return Group.objects.filter(pk=self.group.pk) if self.group else _real_groups()


class GroupField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Group) -> str:
        if is_playground(obj.chat_id):
            return _("{group} (playground)").format(group=obj.title)
        return obj.title


class ScopeForm(forms.Form):
    group = GroupField(
        Group.objects.order_by("title", "pk"),
        label=gettext_lazy("Group"),
        empty_label=gettext_lazy("All real groups"),
        required=False,
    )
    since = forms.ChoiceField(label=gettext_lazy("From"), required=False)
    until = forms.ChoiceField(label=gettext_lazy("To"), required=False)
    modes = forms.ChoiceField(label=gettext_lazy("Mode"), required=False)

    def __init__(self, query: dict[str, Any]) -> None:
        # Someone who has only tried the playground would otherwise be shown nothing.
        if "group" not in query and not _real_groups().exists():
            query = query | {"group": Group.objects.values_list("pk", flat=True).first()}
        super().__init__(query, label_suffix="")
        played = Month.objects.order_by("-month").values_list("month", flat=True).distinct()
        months = [(month, capfirst(month_name(month))) for month in played]
        choices = {
            "since": [("", _("The beginning")), *months],
            "until": [("", _("Today")), *months],
            "modes": [(each.value, modes_name(each)) for each in Modes],
        }
        for name, field in self.fields.items():
            if name in choices and isinstance(field, forms.ChoiceField):
                field.choices = choices[name]

    def clean(self) -> None:
        if self.scope.since > self.scope.until:
            raise ValidationError(_("The period ends before it begins."))

    @property
    def scope(self) -> Scope:
        data = self.cleaned_data
        return Scope(
            group=data.get("group"),
            since=data.get("since") or EARLIEST,
            until=data.get("until") or LATEST,
            modes=Modes(data.get("modes") or Modes.BOTH),
        )


def _real_groups() -> QuerySet[Group]:
    return Group.objects.exclude(in_playground("chat_id"))
