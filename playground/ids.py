"""What tells the playground's people and groups from real ones: ids that Telegram cannot give."""

from django.db.models import Q

# Telegram's ids have at most 52 significant bits. JavaScript's numbers cannot hold these ones.
FIRST_ID = 2**60
# The playground's token, made in config/settings.py, starts with it.
BOT_ID = 1


def is_playground(telegram_id: int) -> bool:
    return abs(telegram_id) >= FIRST_ID


def in_playground(field: str) -> Q:
    """Rows whose chat or user id is the playground's.

    Game.objects.exclude(in_playground("group__chat_id"))
    """
    return Q(**{f"{field}__gte": FIRST_ID}) | Q(**{f"{field}__lte": -FIRST_ID})
