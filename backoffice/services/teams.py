"""The ready-made permission groups."""

from django.apps import AppConfig
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission

REPORTS = "Reports"
OPERATORS = "Operators"
PERMISSIONS = {REPORTS: "view_reports", OPERATORS: "operate"}


def create(app_config: AppConfig, **_kwargs: object) -> None:
    """Make or update the permission groups, after every migration.

    It makes the permissions too, which Django would do only after this has run.
    """
    create_permissions(app_config, verbosity=0)
    ours = Permission.objects.filter(content_type__app_label=app_config.label)
    for name, codename in PERMISSIONS.items():
        team, _created = Group.objects.get_or_create(name=name)
        team.permissions.set(ours.filter(codename=codename))
