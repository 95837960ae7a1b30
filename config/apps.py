from django.apps import AppConfig
from django.db.backends.signals import connection_created

from config import sqlite


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        connection_created.connect(sqlite.wait_in_short_steps)
