"""Telling Telegram where updates go and what the command menus hold."""

import logging

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils import translation
from telegram import Bot, BotCommandScope, User
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot import routing
from bot.models import Group
from bot.routing import Where
from bot.updates import ALLOWED_UPDATES
from bot.views import WEBHOOK_PATH, webhook_secret

logger = logging.getLogger(__name__)

MENUS = {
    BotCommandScope.ALL_PRIVATE_CHATS: (Where.PRIVATE, False),
    BotCommandScope.ALL_GROUP_CHATS: (Where.GROUP, False),
    BotCommandScope.ALL_CHAT_ADMINISTRATORS: (Where.GROUP, True),
}


async def identify(bot: Bot) -> User:
    try:
        return await bot.get_me()
    except InvalidToken:
        raise ImproperlyConfigured(
            "Telegram does not accept TELEGRAM_BOT_TOKEN: check it with @BotFather."
        ) from None


async def direct_updates(bot: Bot) -> None:
    if not settings.WEBHOOK_ROOT:
        await bot.delete_webhook()
        return
    try:
        await bot.set_webhook(
            settings.WEBHOOK_ROOT + WEBHOOK_PATH,
            secret_token=webhook_secret(),
            allowed_updates=ALLOWED_UPDATES,
        )
    except BadRequest as error:
        raise ImproperlyConfigured(
            f"Telegram does not accept PUBLIC_URL for a webhook: {error.message}"
        ) from None


async def publish_menus(bot: Bot) -> None:
    for language, _ in Group.LANGUAGES:
        code = None if language == settings.LANGUAGE_CODE else language
        for scope, (where, for_admins) in MENUS.items():
            with translation.override(language):
                commands = list(routing.menu(where, for_admins=for_admins).items())
            try:
                await bot.set_my_commands(commands, BotCommandScope(scope), language_code=code)
            except TelegramError as error:
                logger.warning("A command menu was not published: %r", error)
