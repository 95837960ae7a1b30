from django.utils.translation import gettext as _

from bot.text import fill
from photobank.models import LibraryPhoto


def credit(photo: LibraryPhoto) -> str:
    """A library photo's credit, as markup.

    It is for results only: the author's name, and above all the page, give the place away.
    """
    author = _link(photo.author, photo.page_url)
    if not photo.licence:
        return fill(_("📷 From the library, by {author}"), author=author)
    text = _("📷 From the library, by {author} · {licence}")
    return fill(text, author=author, licence=_link(photo.licence, photo.licence_url))


def _link(label: str, url: str) -> str:
    return fill('<a href="{url}">{label}</a>', url=url, label=label) if url else label
