from django.apps import AppConfig
from django.db.models.signals import post_migrate


class BackOfficeConfig(AppConfig):
    name = "backoffice"

    def ready(self) -> None:
        from backoffice.services import teams

        post_migrate.connect(teams.create, sender=self)
