from types import ModuleType

from django import template

from daily.rules import limits

register = template.Library()


@register.simple_tag
def daily_limits() -> ModuleType:
    """The figures that the rules page quotes, so that it cannot disagree with the code."""
    return limits
