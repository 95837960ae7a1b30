"""Building messages in Telegram's HTML.

As in Django's templates, a string is escaped unless it is marked safe, so that forgetting
something shows a tag instead of running a player's name as markup.
"""

import html
import re
from collections.abc import Iterable

from babel.lists import format_list
from babel.numbers import format_decimal
from django.utils.html import conditional_escape, format_html, strip_tags
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

MESSAGE_LENGTH = 4096
CAPTION_LENGTH = 1024
# Telegram ignores a message's entities past the hundredth.
MESSAGE_ENTITIES = 99
# What starts one: a tag, or a command, mention, hashtag or link that Telegram finds by itself.
ENTITY = re.compile(r"<[a-z]|(?<![\w<&/])[/@#]\w|://")
FOLD, FOLD_END = "<blockquote expandable>", "</blockquote>"
# Before it, Spanish "y" becomes "e": Hugo e Inés, but agua y hielo.
I_SOUND = re.compile(r"\W*h?[ií](?![aeou])", re.IGNORECASE)


def fill(template: str, **values: object) -> SafeString:
    """Our own `template`, markup and all, with `values` put in as text."""
    return format_html(template, **values) if values else mark_safe(template)


def lines(*parts: str | None) -> SafeString:
    """The parts, one under another. None is left out; "" is a blank line."""
    return mark_safe("\n".join(conditional_escape(part) for part in parts if part is not None))


def paragraphs(*parts: str | None) -> SafeString:
    return mark_safe("\n\n".join(conditional_escape(part) for part in parts if part))


def folded(text: str) -> SafeString:
    """`text` in a fold: only its first lines show, until it is tapped. Folds cannot be nested."""
    return mark_safe(f"{FOLD}{conditional_escape(text)}{FOLD_END}")


def listed(items: Iterable[object]) -> str:
    """The items as a list in plain text: "Ana, Beto y Carla"."""
    names = [str(item) for item in items]
    text = format_list(names, locale=get_language())
    if len(names) > 1 and I_SOUND.match(names[-1]) and text.endswith(ending := f" y {names[-1]}"):
        return f"{text.removesuffix(ending)} e {names[-1]}"
    return text


def number(value: float, *, decimals: int = 0) -> str:
    pattern = "#,##0" + ("." + "#" * decimals if decimals else "")
    return format_decimal(value, format=pattern, locale=get_language())


def distance(metres: float) -> str:
    if round(metres) < 1000:
        return f"{number(metres)} m"
    return f"{number(metres / 1000, decimals=1 if metres < 100_000 else 0)} km"


def plain(text: str) -> str:
    """What a reader sees of `text`, for the places where Telegram takes no markup."""
    return html.unescape(strip_tags(conditional_escape(text)))


def width(text: str) -> int:
    """Length as Telegram counts it."""
    return len(text.encode("utf-16-le")) // 2


def fits_a_caption(text: str) -> bool:
    return width(plain(text)) <= CAPTION_LENGTH


def entities(markup: str) -> int:
    """How many formatted or tappable stretches Telegram will find, at most."""
    return len(ENTITY.findall(markup))


def shorten(text: str, limit: int) -> str:
    if width(text) <= limit:
        return text
    return text.encode("utf-16-le")[: (limit - 1) * 2].decode("utf-16-le", "ignore") + "…"


def storable(text: str, limit: int) -> str:
    """A name from Telegram, on one line, without the NUL that PostgreSQL refuses."""
    return shorten(" ".join(text.replace("\0", "").splitlines()).strip(), limit)


def split(text: str) -> list[str]:
    """`text` as markup, cut between lines into messages that fit. Only a fold may span lines."""
    markup = conditional_escape(text)
    if width(markup) <= MESSAGE_LENGTH and entities(markup) <= MESSAGE_ENTITIES:
        return [str(markup)]
    messages: list[list[str]] = []
    room = spare_entities = 0
    for line in markup.split("\n"):
        needed = width(plain(mark_safe(line))) + 1
        if needed > room or entities(line) > spare_entities:
            messages.append([])
            room, spare_entities = MESSAGE_LENGTH, MESSAGE_ENTITIES - (FOLD in markup)
        messages[-1].append(line)
        room -= needed
        spare_entities -= entities(line)
    return _refold(joined for message in messages if (joined := "\n".join(message).strip()))


def _refold(parts: Iterable[str]) -> list[str]:
    """Close a fold that a cut runs through, and open it again after the cut."""
    mended, reopen = [], ""
    for part in parts:
        whole = reopen + part
        reopen = FOLD if whole.count(FOLD) > whole.count(FOLD_END) else ""
        mended.append(whole + FOLD_END if reopen else whole)
    return mended
