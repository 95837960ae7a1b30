"""What the views share: who may call each, and choosing a tab and a page."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet, TextChoices
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone

from backoffice.access import Visitor, visitor_of
from backoffice.services.moderation import Moderation

View = Callable[..., HttpResponse]
Tab = TypeVar("Tab", bound=TextChoices)

ROWS = 50


def only(may: Callable[[Visitor], bool]) -> Callable[[View], View]:
    """The view also gets the visitor."""

    def guard(view: View) -> View:
        @functools.wraps(view)
        def guarded(request: HttpRequest, **arguments: object) -> HttpResponse:
            visitor = visitor_of(request)
            if not visitor or not may(visitor):
                raise PermissionDenied
            return view(request, visitor, **arguments)

        return guarded

    return guard


for_anyone_admitted = only(lambda visitor: visitor.is_admitted)
for_report_readers = only(lambda visitor: visitor.reads_reports)
for_operators = only(lambda visitor: visitor.operates)


def for_its_administrators(view: View) -> View:
    """The view also gets a `Moderation`. To anyone else, the group does not exist."""

    @for_anyone_admitted
    @functools.wraps(view)
    def guarded(request: HttpRequest, visitor: Visitor, group_id: int, **rest: str) -> HttpResponse:
        group = get_object_or_404(visitor.groups, pk=group_id)
        with timezone.override(group.time_zone):
            return view(request, Moderation(visitor, group, timezone.now()), **rest)

    return guarded


def chosen(tabs: type[Tab], value: str | None) -> Tab:
    """The first tab, unless another is named."""
    return tabs(value) if value in tabs.values else next(iter(tabs))


def page_of(request: HttpRequest, rows: QuerySet[Any], size: int = ROWS) -> tuple[Page[Any], Any]:
    """The page asked for, and its rows as a query that has not run yet."""
    page = Paginator(rows, size).get_page(request.GET.get("page"))
    return page, page.object_list


def searched(request: HttpRequest) -> str:
    # PostgreSQL refuses a NUL.
    return request.GET.get("q", "").replace("\0", "").strip()
