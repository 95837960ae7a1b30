"""Erased players: how to tell one, and their name, which is a word in the reader's language."""

from typing import Any

from django.db import models
from django.db.models.query_utils import DeferredAttribute
from django.utils.translation import gettext as _

# Below every id that an update may carry, so that nobody is ever taken for an erased player.
ERASED_IDS_BELOW = -(2**62)


def is_erased(telegram_id: int) -> bool:
    return telegram_id < ERASED_IDS_BELOW


def erased() -> models.Q:
    """A filter on players. Unlike `~not_erased()`, SQLite answers it from the index."""
    return models.Q(telegram_id__lt=ERASED_IDS_BELOW)


def not_erased(player: str = "") -> models.Q:
    """A filter on players, or on rows whose `player` field (a lookup path) leads to one."""
    column = f"{player}__telegram_id" if player else "telegram_id"
    return models.Q(**{f"{column}__gte": ERASED_IDS_BELOW})


class _Name(DeferredAttribute):
    def __get__(self, instance: Any, cls: Any = None) -> Any:
        if instance is not None and is_erased(instance.telegram_id or 0):
            return _("Anonymous")
        return super().__get__(instance, cls)

    def __set__(self, instance: Any, value: str) -> None:
        vars(instance)[self.field.attname] = value


class NameField(models.CharField):
    """A name that reads as "Anonymous" once its player is erased.

    It goes by the id, so it does not matter in which language an erasure stored the word.
    """

    descriptor_class = _Name

    def deconstruct(self) -> Any:
        name, _path, args, kwargs = super().deconstruct()
        return name, "django.db.models.CharField", args, kwargs
