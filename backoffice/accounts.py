"""Staff accounts, for superusers. They are deactivated, never deleted, so the log keeps a name."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, UserCreationForm
from django.contrib.auth.models import Group, User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from backoffice import names
from backoffice.access import visitor_of
from backoffice.models import Action, AuditEntry
from backoffice.services import teams
from backoffice.views.common import page_of, searched

TEAMS = {
    teams.REPORTS: _("Reports, and nothing else"),
    teams.OPERATORS: _("Operations: games, the outbox and the audit log"),
}
LABELS = {"username": _("Username"), "is_superuser": _("Superuser"), "is_active": _("Active")}
HELP_TEXTS = {
    "username": _("Letters, digits and @ . + - _"),
    "is_superuser": _("Sees every section, and makes the other accounts."),
    "is_active": _("Untick it, and the account can no longer sign in."),
}


class TeamsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    widget = forms.CheckboxSelectMultiple

    def label_from_instance(self, obj: Group) -> str:
        return str(TEAMS.get(obj.name, obj.name))


class AccountForm(forms.ModelForm):  # type: ignore[type-arg]
    groups = TeamsField(Group.objects.order_by("pk"), label=_("Rights"), required=False)

    class Meta:
        model = User
        fields = ["username", "groups", "is_superuser", "is_active"]
        labels, help_texts = LABELS, HELP_TEXTS


class NewAccountForm(UserCreationForm, AccountForm):  # type: ignore[type-arg]
    class Meta(AccountForm.Meta):
        fields = ["username", "groups", "is_superuser"]


class NewPasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    """Sets another account's password.

    It has no switch for turning a password off: an account is deactivated instead.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.pop("usable_password", None)


class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    form, add_form = AccountForm, NewAccountForm
    change_password_form = NewPasswordForm
    add_form_template = change_form_template = "backoffice/account.html"
    change_user_password_template = "backoffice/password.html"
    add_fieldsets = [
        (None, {"fields": ["username", "password1", "password2", "groups", "is_superuser"]})
    ]
    fieldsets = [(None, {"fields": [*AccountForm.Meta.fields]})]

    @admin.display(description=_("Rights"))
    def rights(self, user: User) -> str:
        return " · ".join(str(TEAMS.get(team.name, team.name)) for team in user.groups.all())

    def get_urls(self) -> list[URLPattern]:
        """Django's addresses for accounts, less its history, which the audit log replaces."""
        return [url for url in super().get_urls() if url.name != "auth_user_history"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        query = searched(request)
        page, users = page_of(request, names.found(self.get_queryset(request), str, query))
        accounts = [(user, self.rights(user)) for user in users]
        context = {"page": page, "query": query, "accounts": accounts}
        return render(request, "backoffice/accounts.html", context)

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return User.objects.filter(moderator=None).prefetch_related("groups").order_by("username")

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        """Make one's own status and rights read-only, so that nobody locks themselves out."""
        return ["is_superuser", "is_active"] if obj == request.user else []

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:  # noqa: A002
        """Set an account's password. One's own is changed on the page that asks for the old one."""
        if id == str(request.user.pk):
            return redirect("admin:password_change")
        return super().user_change_password(request, id, form_url)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff = True
        obj.save()

    def response_change(self, request: HttpRequest, obj: User, *args: Any) -> HttpResponse:
        messages.success(request, _("The account «{name}» is saved.").format(name=obj.username))
        return redirect("admin:auth_user_changelist")

    response_add = response_change  # type: ignore[assignment]

    def has_view_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        visitor = visitor_of(request)
        return bool(visitor and visitor.is_superuser)

    has_add_permission = has_change_permission = has_module_permission = has_view_permission

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        """Also write the audit log: Django calls this once for each form that it has saved."""
        if isinstance(form, NewPasswordForm):
            log_new_password(request, form.user)
        elif add:
            _audit(request, Action.ADD_ACCOUNT, form.instance, _changes(form))
        elif changes := _changes(form):
            _audit(request, Action.CHANGE_ACCOUNT, form.instance, changes)
        return super().construct_change_message(request, form, formsets, add)


def log_new_password(request: HttpRequest, account: Any) -> None:
    _audit(request, Action.CHANGE_ACCOUNT, account, {"password": True})


def _changes(form: AccountForm) -> dict[str, object]:
    """The new value of each field that changed; of the name, the old one."""
    values = {
        "username": form.initial.get("username"),
        "groups": [team.name for team in form.cleaned_data["groups"]],
        "is_superuser": form.instance.is_superuser,
        "is_active": form.instance.is_active,
    }
    changed = {name: value for name, value in values.items() if name in form.changed_data}
    return {name: value for name, value in changed.items() if value is not None}


def _audit(request: HttpRequest, action: Action, account: User, changes: dict[str, object]) -> None:
    data = {"account": account.username, "changes": changes}
    AuditEntry.objects.create(at=timezone.now(), action=action, actor_id=request.user.pk, data=data)
