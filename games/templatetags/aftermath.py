from django import template

from bot import text
from games.messages.units import duration, points
from games.rules import pay

register = template.Library()
register.filter("figure", text.number)
register.filter("points", points)


@register.simple_tag
def pay_figures() -> dict[str, str]:
    return {
        "window": duration(pay.RATING_WINDOW_S),
        "base": text.number(pay.BASE_PAY),
        "extra": text.number(pay.PAY_PER_GOOD_RATING),
        "guessers": text.number(pay.FEWEST_GUESSERS),
        "votes": text.number(pay.FEWEST_VOTES_TO_RETIRE),
    }
