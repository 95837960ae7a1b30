from datetime import date, datetime

from babel.dates import format_skeleton, get_day_names
from django.utils.translation import get_language
from django.utils.translation import gettext as _


def day(when: date) -> str:
    return format_skeleton("MMMMd", when, locale=get_language())


def weekday(number: int) -> str:
    return str(get_day_names(locale=get_language())[number])


def hour(number: int) -> str:
    return f"{number}:00"


def moment(local: datetime) -> str:
    """A time with its weekday, since "today" would not stay true in a chat."""
    time = f"{local.hour}:{local.minute:02}"
    text = _("on {weekday} at 1:{minutes}") if local.hour == 1 else _("on {weekday} at {time}")
    return text.format(weekday=weekday(local.weekday()), time=time, minutes=time[-2:])
