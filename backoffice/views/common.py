"""What the views share: who may call each, and choosing a tab and a page."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet, TextChoices
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme

from backoffice.access import Visitor, visitor_of
from backoffice.services.moderation import Moderation

View = Callable[..., HttpResponse]
Tab = TypeVar("Tab", bound=TextChoices)

ROWS = 50


def only(may: Callable[[Visitor], bool]) -> Callable[[View], View]:
    """Keep a view for the visitors who pass a test. The view also gets the visitor."""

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
    """Keep a view for its group's administrators, and give it a `Moderation`.

    To anyone else, the group does not exist.
    """

    @for_anyone_admitted
    @functools.wraps(view)
    def guarded(request: HttpRequest, visitor: Visitor, group_id: int, **rest: str) -> HttpResponse:
        if group_id in visitor.unanswered:
            return try_again(request)
        group = get_object_or_404(visitor.groups, pk=group_id)
        with timezone.override(group.time_zone):
            return view(request, Moderation(visitor, group, timezone.now()), **rest)

    return guarded


def try_again(request: HttpRequest) -> HttpResponse:
    """The page for when Telegram will not say who administers a group.

    It leads to the page that was asked for, or to the one whose form was sent.
    """
    again = request.get_full_path()
    if request.method == "POST":
        again = request.headers.get("Referer", "")
        if not url_has_allowed_host_and_scheme(again, {request.get_host()}):
            again = reverse("admin:index")
    return render(request, "backoffice/try_again.html", {"again": again}, status=403)


def chosen(tabs: type[Tab], value: str | None) -> Tab:
    """The tab that `value` names, or else the first."""
    return tabs(value) if value in tabs.values else next(iter(tabs))


def page_of(
    request: HttpRequest, rows: QuerySet[Any] | list[Any], size: int = ROWS
) -> tuple[Page[Any], Any]:
    """The page asked for, and its rows. A query's have not been read yet."""
    page = Paginator(rows, size).get_page(request.GET.get("page"))
    return page, page.object_list


def searched(request: HttpRequest) -> str:
    # PostgreSQL refuses a NUL.
    return request.GET.get("q", "").replace("\0", "").strip()
