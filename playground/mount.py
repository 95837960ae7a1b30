"""The Bot API server that `serve` talks to when it has no token."""

from typing import Any

from django.conf import settings

from playground import botapi


def bot_api() -> Any:
    return botapi.asgi_app(botapi.Telegram(settings.TELEGRAM_BOT_TOKEN))
