import math
from datetime import timedelta

from django.utils.translation import ngettext

from bot.durations import unscaled
from bot.text import number


def duration(seconds: float) -> str:
    minutes, rest = divmod(max(0, math.ceil(seconds)), 60)
    if not minutes:
        return f"{rest} s"
    return f"{minutes} min {rest} s" if rest else f"{minutes} min"


def time_left(real: timedelta) -> str:
    return duration(unscaled(real))


def points(amount: int) -> str:
    return ngettext("{amount} point", "{amount} points", amount).format(amount=number(amount))
