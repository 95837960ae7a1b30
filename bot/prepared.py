"""ORM queries that are compiled once, for the paths that every guess and deadline takes.

Composing a query takes the ORM several times longer than the database takes to run it. An app
lists such queries in its `sql` module, as ordinary querysets. This module leans on the ORM's
compiler, which is private: `tests/contracts/test_prepared.py` holds each query to the plain ORM's
answer.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from datetime import datetime
from functools import cache
from typing import Any, Generic, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models import Expression, Model, QuerySet
from django.db.models.query import (
    FlatValuesListIterable,
    ModelIterable,
    get_related_populators,
)
from django.db.models.sql import DeleteQuery, UpdateQuery

P = ParamSpec("P")
Row = TypeVar("Row")
M = TypeVar("M", bound=Model)
# The rows to change, and their new values; None for values deletes the rows.
Edit = tuple[QuerySet[Any], dict[str, object] | None]

BIGINT = range(-(2**63), 2**63)


class Slot(Expression):
    """Stands for the `position`th value while a query is compiled."""

    output_field: "models.Field[Any, Any]" = models.Field()

    def __init__(self, position: int) -> None:
        super().__init__()
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return "%s", [self]


class _Statement(Generic[P]):
    """A function's query. The function only passes its arguments on, since it is given slots."""

    def __init__(self, twin: Callable[P, Any]) -> None:
        self.twin: Callable[..., Any] = twin
        self.__doc__ = twin.__doc__
        self._compiled: dict[Hashable, tuple[str, list[Any], Any]] = {}

    def _compile(self, composed: Any) -> tuple[str, list[Any], Any]:
        raise NotImplementedError

    def _bind(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[str, list[Any], Any]:
        arguments = [_padded(each) for each in (*args, *kwargs.values())]
        shape = (*kwargs, *map(_shape, arguments))
        if shape not in self._compiled:
            slots = list(_slots(arguments))
            named = dict(zip(kwargs, slots[len(args) :], strict=True))
            self._compiled[shape] = self._compile(self.twin(*slots[: len(args)], **named))
        sql, params, reader = self._compiled[shape]
        values = [one for each in arguments for one in (each if isinstance(each, list) else [each])]
        return sql, [_adapt(values[p.position]) if type(p) is Slot else p for p in params], reader


class Select(_Statement[P], Generic[P, Row]):
    """Decorates a function that returns a queryset of models, or a `values_list`."""

    def __init__(self, twin: Callable[P, QuerySet[Any, Row]]) -> None:
        super().__init__(twin)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[Row]:
        if _has_empty_list(args):
            return []
        sql, params, read = self._bind(args, kwargs)
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(sql, params)
            return list(read(cursor.fetchall()))

    def first(self, *args: P.args, **kwargs: P.kwargs) -> Row | None:
        return next(iter(self(*args, **kwargs)), None)

    def _compile(self, composed: Any) -> tuple[str, list[Any], Any]:
        compiler = composed.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        make = _row_maker(composed, compiler)
        return sql, params, lambda rows: map(make, compiler.apply_converters(rows, converters))


class Change(_Statement[P]):
    """Decorates a function that returns an `Edit`. A deletion cascades to nothing."""

    def __init__(self, twin: Callable[P, Edit]) -> None:
        super().__init__(twin)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> int:
        """Returns how many rows it changed."""
        if _has_empty_list(args):
            return 0
        sql, params, _ = self._bind(args, kwargs)
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(sql, params)
            return int(cursor.rowcount)

    def _compile(self, composed: Edit) -> tuple[str, list[Any], Any]:
        rows, values = composed
        query: Any = rows.query.chain(DeleteQuery if values is None else UpdateQuery)
        if values is not None:
            query.add_update_values(values)
        sql, params = query.get_compiler(DEFAULT_DB_ALIAS).as_sql()
        return sql, params, None


def insert(row: M) -> M:
    """Save a new row, as `row.save()` would, but sending no signal."""
    connection, meta = connections[DEFAULT_DB_ALIAS], row._meta
    fields, sql = _insertion(type(row))
    values = [each.get_db_prep_save(each.pre_save(row, True), connection) for each in fields]
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        if meta.auto_field:
            returns = connection.features.can_return_columns_from_insert
            row.pk = cursor.fetchall()[0][0] if returns else cursor.lastrowid
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def save(row: Model, *names: str) -> None:
    """Store these fields of an existing row, or all of them, sending no signal."""
    connection = connections[DEFAULT_DB_ALIAS]
    fields, sql = _update(type(row), names)
    values = [each.get_db_prep_save(each.pre_save(row, False), connection) for each in fields]
    with connection.cursor() as cursor:
        cursor.execute(sql, [*values, row.pk])


@cache
def by_key(model: type[M]) -> "Select[[int], M]":
    """The query for a model's row with a given primary key."""
    return Select(lambda pk: model._base_manager.filter(pk=pk).order_by())


def follow(*foreign_keys: Any) -> None:
    """Have attributes such as `Game.group` load their rows with `by_key`."""
    for descriptor in foreign_keys:

        def load(instance: Model, field: Any = descriptor.field) -> Model:
            if found := by_key(field.related_model).first(getattr(instance, field.attname)):
                return found  # type: ignore[no-any-return]
            raise field.related_model.DoesNotExist

        descriptor.get_object = load


def _has_empty_list(arguments: Iterable[object]) -> bool:
    return any(isinstance(each, list) and not each for each in arguments)


def _shape(argument: object) -> int | None:
    """What of an argument the SQL depends on: whether it is None, and a list's length."""
    return len(argument) if isinstance(argument, list) else None if argument is None else 0


def _padded(argument: object) -> object:
    """A list repeats its last item up to a power of two, so that few lengths are compiled."""
    if not isinstance(argument, list):
        return argument
    return argument + argument[-1:] * (2 ** (len(argument) - 1).bit_length() - len(argument))


def _slots(arguments: list[object]) -> Iterator[object]:
    """None is passed as it is, since the ORM compares with it differently."""
    position = 0
    for each in arguments:
        if isinstance(each, list):
            yield [Slot(position + offset) for offset in range(len(each))]
        else:
            yield None if each is None else Slot(position)
        position += len(each) if isinstance(each, list) else 1


def _adapt(value: object) -> object:
    match value:
        case int() if int(value) not in BIGINT:
            return None  # which, like the number, equals nothing that is stored
        case datetime():
            return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(value)
        case Model():
            return value.pk
    return value


def _row_maker(queryset: Any, compiler: Any) -> Callable[[list[Any]], object]:
    if queryset._iterable_class is FlatValuesListIterable:
        return lambda values: values[0]
    if queryset._iterable_class is not ModelIterable:
        return tuple
    own = compiler.klass_info["select_fields"]
    names = [compiler.select[position][0].target.attname for position in own]
    related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def make(values: list[Any]) -> Model:
        row: Model = queryset.model.from_db(DEFAULT_DB_ALIAS, names, values[own[0] : own[-1] + 1])
        for each in related:
            each.populate(values, row)
        for name, position in compiler.annotation_col_map.items():
            setattr(row, name, values[position])
        return row

    return make


@cache
def _insertion(model: type[Model]) -> tuple[list[Any], str]:
    connection, meta = connections[DEFAULT_DB_ALIAS], model._meta
    quote = connection.ops.quote_name
    fields: list[Any] = [each for each in meta.concrete_fields if each is not meta.auto_field]
    columns = ", ".join(quote(each.column) for each in fields)
    sql = (
        f"INSERT INTO {quote(meta.db_table)} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    )
    if meta.auto_field and connection.features.can_return_columns_from_insert:
        sql += f" RETURNING {quote(str(meta.auto_field.column))}"
    return fields, sql


@cache
def _update(model: type[Model], names: tuple[str, ...]) -> tuple[list[Any], str]:
    quote, meta = connections[DEFAULT_DB_ALIAS].ops.quote_name, model._meta
    others = [each for each in meta.concrete_fields if not each.primary_key]
    fields: list[Any] = [meta.get_field(name) for name in names] or others
    changes = ", ".join(f"{quote(each.column)} = %s" for each in fields)
    key = quote(str(meta.pk.column))
    return fields, f"UPDATE {quote(meta.db_table)} SET {changes} WHERE {key} = %s"
