"""Telling Telegram where updates go, what the command menus hold and what the bot is."""

import logging
from collections.abc import Iterator

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils import translation
from telegram import Bot, BotCommandScope, User
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot import messages, routing
from bot.models import Group
from bot.routing import Where
from bot.updates import ALLOWED_UPDATES
from bot.views import WEBHOOK_PATH, webhook_secret

logger = logging.getLogger(__name__)

TOKEN_REFUSED = "Telegram does not accept TELEGRAM_BOT_TOKEN: check it with @BotFather."
MENUS = {
    BotCommandScope.ALL_PRIVATE_CHATS: (Where.PRIVATE, False),
    BotCommandScope.ALL_GROUP_CHATS: (Where.GROUP, False),
    BotCommandScope.ALL_CHAT_ADMINISTRATORS: (Where.GROUP, True),
}


async def identify(bot: Bot) -> User:
    try:
        return await bot.get_me()
    except InvalidToken:
        raise ImproperlyConfigured(TOKEN_REFUSED) from None


def webhook_url() -> str:
    """Where Telegram should post updates; empty when the bot polls."""
    return settings.WEBHOOK_ROOT and settings.WEBHOOK_ROOT + WEBHOOK_PATH


async def set_webhook(bot: Bot) -> None:
    await bot.set_webhook(
        webhook_url(), secret_token=webhook_secret(), allowed_updates=ALLOWED_UPDATES
    )


async def direct_updates(bot: Bot) -> None:
    current = (await bot.get_webhook_info()).url
    if current and current != webhook_url() and not settings.PLAYGROUND:
        logger.warning(
            "Removing the webhook at %s, so that updates come here. If another site runs there "
            "with this token, stop one of the two or give it a bot of its own.",
            current,
        )
    if webhook_url():
        try:
            await set_webhook(bot)
        except BadRequest as error:
            if "failed to resolve host" in error.message.lower():
                raise  # it may pass, so it is tried again
            raise ImproperlyConfigured(
                f"Telegram does not accept PUBLIC_URL for a webhook: {error.message}"
            ) from None
    elif current:
        await bot.delete_webhook()


async def publish_menus(bot: Bot) -> None:
    for language, code in _languages():
        for scope, (where, for_admins) in MENUS.items():
            with translation.override(language):
                commands = list(routing.menu(where, for_admins=for_admins).items())
            try:
                await bot.set_my_commands(commands, BotCommandScope(scope), language_code=code)
            except TelegramError as error:
                logger.warning("A command menu was not published: %r", error)


async def publish_descriptions(bot: Bot) -> None:
    for language, code in _languages():
        with translation.override(language):
            long, short = messages.description(), messages.short_description()
        try:
            await bot.set_my_description(long, language_code=code)
            await bot.set_my_short_description(short, language_code=code)
        except TelegramError as error:
            logger.warning("The bot's description was not published: %r", error)


def _languages() -> Iterator[tuple[str, str | None]]:
    """Each language with its code for Telegram. The site's own has none: it is the fallback."""
    for language, _ in Group.LANGUAGES:
        yield language, None if language == settings.LANGUAGE_CODE else language
