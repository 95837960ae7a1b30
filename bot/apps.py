from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class BotConfig(AppConfig):
    name = "bot"

    def ready(self) -> None:
        # Each app registers its own commands, buttons and listeners by being imported.
        autodiscover_modules("handlers")
