"""Staff accounts, for superusers. They are deactivated, never deleted, so the log keeps a name."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from backoffice.access import visitor_of
from backoffice.models import Action, AuditEntry
from backoffice.services import teams

TEAMS = {
    teams.REPORTS: _("Reports, and nothing else"),
    teams.OPERATORS: _("Operations: games, the outbox and the audit log"),
}


class TeamsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    widget = forms.CheckboxSelectMultiple

    def label_from_instance(self, obj: Group) -> str:
        return str(TEAMS.get(obj.name, obj.name))


class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    add_form = UserCreationForm
    add_fieldsets = [
        (None, {"fields": ["username", "password1", "password2", "groups", "is_superuser"]})
    ]
    fieldsets = [
        (None, {"fields": ["username", "password", "groups", "is_superuser", "is_active"]})
    ]
    list_display = ["username", "rights", "is_superuser", "is_active", "last_login"]
    list_filter = ()
    search_fields = ["username"]
    filter_horizontal = ()
    actions = None

    @admin.display(description=_("Rights"))
    def rights(self, user: User) -> str:
        return " · ".join(str(TEAMS.get(team.name, team.name)) for team in user.groups.all())

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return super().changelist_view(request, {"title": _("Accounts")})

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return User.objects.filter(moderator=None).prefetch_related("groups").order_by("username")

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        """Nobody locks themselves out."""
        return ["is_superuser", "is_active"] if obj == request.user else []

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:  # noqa: A002
        """This page can turn a password off, so one's own is changed on the other."""
        if id == str(request.user.pk):
            return redirect("admin:password_change")
        return super().user_change_password(request, id, form_url)

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        return TeamsField(Group.objects.order_by("pk"), label=_("Rights"), required=False)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff = True
        obj.save()

    def has_view_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        visitor = visitor_of(request)
        return bool(visitor and visitor.is_superuser)

    has_add_permission = has_change_permission = has_module_permission = has_view_permission

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False

    def log_addition(self, request: HttpRequest, obj: User, message: Any) -> Any:
        _audit(request, Action.ADD_ACCOUNT, obj)
        return super().log_addition(request, obj, message)

    def log_change(self, request: HttpRequest, obj: User, message: Any) -> Any:
        _audit(request, Action.CHANGE_ACCOUNT, obj)
        return super().log_change(request, obj, message)


def _audit(request: HttpRequest, action: Action, account: User) -> None:
    data = {"account": account.username}
    AuditEntry.objects.create(at=timezone.now(), action=action, actor_id=request.user.pk, data=data)
