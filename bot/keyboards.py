"""Inline buttons."""

from collections.abc import Iterable, Sequence
from typing import Any

Button = dict[str, Any]
Keyboard = Sequence[Sequence[Button]]


def button(label: str, action: str, *arguments: object) -> Button:
    """A button that calls the handler registered for `action`.

    With its arguments, that must fit in 64 bytes.
    """
    return {"text": str(label), "callback_data": ":".join([action, *map(str, arguments)])}


def link_button(label: str, url: str) -> Button:
    return {"text": str(label), "url": url}


def web_app_button(label: str, url: str) -> Button:
    """A button that opens a Mini App. Telegram takes it only in a private chat."""
    return {"text": str(label), "web_app": {"url": url}}


def grid(buttons: Iterable[Button], *, columns: int = 1) -> list[list[Button]]:
    flat = list(buttons)
    return [flat[start : start + columns] for start in range(0, len(flat), columns)]
