from django import template

from medals import catalogue
from medals.models import SHOWCASE_SIZE
from medals.rules.facts import FULL_GAME_ROUNDS

register = template.Library()


@register.simple_tag
def medal_catalogue() -> dict[str, object]:
    """The medals, for the rules page. It gets no more of a hidden one than that it exists."""
    categories = []
    for category in catalogue.Category:
        medals = catalogue.in_category(category)
        visible = [medal for medal in medals if not medal.hidden]
        hidden = len(medals) - len(visible)
        categories.append(
            {"name": category.label, "size": len(medals), "visible": visible, "hidden": hidden}
        )
    return {
        "categories": categories,
        "size": len(catalogue.MEDALS),
        "showcase_size": SHOWCASE_SIZE,
        "full_game_rounds": FULL_GAME_ROUNDS,
    }
