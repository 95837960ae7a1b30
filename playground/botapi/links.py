"""The links that Telegram accepts."""

import re

from playground.botapi.state import State

_LINK = re.compile(r"(?:tg://|(?:https?://)?[^\s/:]+\.[^\s/:]+)\S*")
_START_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)/?\?start(?:=([A-Za-z0-9_-]{0,64}))?")


def is_link(url: str) -> bool:
    """Whether Telegram takes this as a link. It wants a dot in the host, so localhost is none."""
    return _LINK.fullmatch(url) is not None


def start_payload(state: State, url: str) -> str | None:
    """A start link's payload; None unless it names this bot and Telegram would pass it on."""
    match = _START_LINK.fullmatch(url)
    if match and match[1].lower() == str(state.bot.username).lower():
        return match[2] or ""
    return None
