from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from django import template
from django.http import HttpRequest

from backoffice.access import Visitor, visitor_of
from bot.text import number

if TYPE_CHECKING:
    from django.core.paginator import Page

register = template.Library()


@register.simple_tag
def current_visitor(request: HttpRequest) -> Visitor | None:
    return visitor_of(request)


@register.filter
def figure(value: object) -> object:
    """A number as the language writes it; anything else as it is."""
    return number(value) if isinstance(value, int) else value


@register.filter
def is_figure(value: object) -> bool:
    return isinstance(value, int)


@register.filter
def nearby_pages(page: "Page[Any]") -> Iterable[object]:
    return page.paginator.get_elided_page_range(page.number, on_each_side=1, on_ends=1)
