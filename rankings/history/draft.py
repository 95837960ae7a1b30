from collections import defaultdict
from typing import Any, TypeVar

from django.db.models import Model

M = TypeVar("M", bound=Model)


class Draft:
    """Unsaved rows that refer to one another, to be inserted a table at a time."""

    def __init__(self) -> None:
        self._rows: dict[type[Model], list[Any]] = defaultdict(list)

    def add(self, row: M) -> M:
        self._rows[type(row)].append(row)
        return row

    def save(self) -> None:
        while self._rows:
            model = next(model for model in self._rows if not self._must_wait(model))
            model._default_manager.bulk_create(self._rows.pop(model))

    def _must_wait(self, model: type[Model]) -> bool:
        """Whether any of its rows refers to a row that is still unsaved."""
        links = [field for field in model._meta.fields if field.related_model in self._rows]
        return any(
            link.get_cached_value(row, default=None)  # type: ignore[attr-defined]
            for link in links
            for row in self._rows[model]
        )
