"""The bot's own name, and links that open a private chat with it."""

import functools

from django.utils.crypto import constant_time_compare, salted_hmac

from bot.models import Group, Identity


@functools.cache
def me() -> Identity:
    return Identity.objects.get()


def remember(*, telegram_id: int, username: str, has_main_web_app: bool = False) -> None:
    fields = {
        "telegram_id": telegram_id,
        "username": username,
        "has_main_web_app": has_main_web_app,
    }
    Identity.objects.update_or_create(pk=1, defaults=fields)
    me.cache_clear()


def start_link(action: str = "hello", argument: object = "") -> str:
    payload = f"{action}_{argument}" if argument else action
    return f"https://t.me/{me().username}?start={payload}"


def add_to_group_link(username: str) -> str:
    """A link that adds the bot to a group as an administrator, in a single step."""
    return f"https://t.me/{username}?startgroup=x&admin=delete_messages"


def bank_link(group: Group) -> str:
    return start_link("bank", _signed(group.chat_id))


def chat_id_in_bank_link(argument: str) -> int | None:
    """The group that a link was made for, or None if we did not make it."""
    try:
        chat_id = int(argument.partition("_")[0])
    except ValueError:
        return None
    return chat_id if constant_time_compare(argument, _signed(chat_id)) else None


def _signed(chat_id: int) -> str:
    return (
        f"{chat_id}_{salted_hmac('bank link', str(chat_id), algorithm='sha256').hexdigest()[:16]}"
    )
