"""The buttons that open the map."""

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from bot import identity
from bot.keyboards import Button, link_button, web_app_button
from bot.models import Identity

START_ACTION = "map"


def page_url() -> str:
    """The page's address; empty for a bot with no public one, which plays in the chat alone."""
    return settings.WEBHOOK_ROOT and settings.WEBHOOK_ROOT + reverse("miniapp:page")


def private_button(key: str) -> Button:
    return web_app_button(_label(), f"{page_url()}?key={key}")


def group_button(key: str) -> Button:
    """The map's button for a group, which takes no `web_app` button.

    With no Main Mini App, it leads to the private chat.
    """
    # Not the cached row, which this process may have read before the courier's start renewed it.
    me = Identity.objects.get()
    if me.has_main_web_app:
        return link_button(_label(), f"https://t.me/{me.username}?startapp={key}")
    return link_button(_label(), identity.start_link(START_ACTION, key))


def _label() -> str:
    return _("🗺 Open the map")
