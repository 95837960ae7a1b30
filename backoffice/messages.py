"""What the bot says about /panel."""

from urllib.parse import urlsplit

from django.conf import settings
from django.utils.translation import gettext as _

from bot import identity
from bot.keyboards import Keyboard, button, link_button
from bot.models import Group
from bot.text import fill, paragraphs


def link_sent() -> str:
    return _("🔑 I've sent you the link in private.")


def no_link(*, unconfirmed: bool) -> str:
    """The answer to someone who asks in private, and administers no group that we know of."""
    if unconfirmed:
        return _("Telegram hasn't confirmed that you are an administrator. Try again in a moment.")
    return _("The panel is for a group's administrators. If you are one, type /panel in the group.")


def ask_in_private(group: Group) -> tuple[str, Keyboard]:
    """Send to the private chat an administrator who is anonymous, or has never started the bot."""
    signed_group = identity.bank_link(group).partition("start=bank_")[2]
    open_chat = link_button(_("Get my link"), identity.start_link("panel", signed_group))
    return _("🔑 The link is personal, so I'll give it to you in private."), [[open_chat]]


def sign_in_link(group: Group, path: str) -> tuple[str, Keyboard]:
    url = f"{settings.PUBLIC_URL or settings.LOCAL_URL}{path}?lang={group.language}"
    text = fill(
        _("🔑 Your link to the panel of «{group}». It works once, for 10 minutes. Don't share it."),
        group=group.title,
    )
    again = [button(_("Send me another"), "panel", group.pk)]
    is_reachable = settings.PUBLIC_URL or settings.PLAYGROUND
    # Telegram refuses a button with an address like localhost, and the whole message with it.
    if is_reachable and "." in urlsplit(url).netloc:
        return text, [[link_button(_("Open the panel"), url)], again]
    caveat = _(
        "I have no public address, so open it on the computer that I run on. "
        "For it to work anywhere, whoever runs me has to set PUBLIC_URL."
    )
    address = fill("<code>{url}</code>", url=url)
    return paragraphs(text, address, None if is_reachable else caveat), [again]
