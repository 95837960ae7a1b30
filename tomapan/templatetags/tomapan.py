from django import template

from tomapan.pages import assets, strings

register = template.Library()
register.simple_tag(assets.url, name="asset")


@register.filter
def category_name(category: str) -> str:
    return strings.categories()[category]


@register.filter
def pack_name(pack: str) -> str:
    return strings.packs()[pack]
