from django import template

from rankings.rules import boards, books

register = template.Library()


@register.simple_tag
def ranking_figures() -> dict[str, int]:
    """The figures that the rules page quotes, so that it cannot disagree with the code."""
    return {
        "shown": boards.SHOWN,
        "precision_rounds": boards.PRECISION_ROUNDS,
        "effectiveness_hits": boards.EFFECTIVENESS_HITS,
        "hardest_photo_guessers": books.HARDEST_PHOTO_GUESSERS,
    }
