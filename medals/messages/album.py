"""/medallas: an overview, and a page for each category."""

from collections.abc import Sequence

from babel.numbers import format_percent
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from bot.keyboards import Keyboard, button, grid
from bot.models import Group, Player
from bot.text import fill, lines, number, paragraphs
from medals.catalogue import BY_KEY, Category
from medals.messages.announcement import FIRST
from medals.selectors.collection import Entry

OVERVIEW = "all"
LATEST_SHOWN = 3


def overview(player: Player, album: Sequence[Entry]) -> str:
    rows = []
    for category in Category:
        entries = [entry for entry in album if entry.medal.category == category]
        emojis = "".join(entry.medal.emoji for entry in entries if entry.grant)
        rows.append(f"{category.label} · {_held(entries)} {emojis}".strip())
    grants = [entry.grant for entry in album if entry.grant]
    grants.sort(key=lambda grant: (grant.earned_at, grant.pk), reverse=True)
    latest = " · ".join(BY_KEY[grant.key].label for grant in grants[:LATEST_SHOWN])
    return paragraphs(
        fill(_("🎖 <b>{name}'s medals</b> · {held}"), name=player.name, held=_held(album)),
        lines(*rows),
        _("Latest: {medals}").format(medals=latest)
        if latest
        else _("None yet. They are handed out when a game ends."),
    )


def category_page(player: Player, album: Sequence[Entry], category: Category) -> str:
    entries = [entry for entry in album if entry.medal.category == category]
    heading = fill(
        "🎖 <b>{category}</b> · {name} · {held}",
        category=category.label,
        name=player.name,
        held=_held(entries),
    )
    return paragraphs(heading, *map(_entry, entries))


def buttons(group: Group, current: str) -> Keyboard:
    pages = [(each.value, str(each.label)) for each in Category] + [(OVERVIEW, _("Overview"))]
    return grid(
        (
            button(f"• {label}" if page == current else label, "medals", group.pk, page)
            for page, label in pages
        ),
        columns=2,
    )


def _entry(entry: Entry) -> str:
    medal = entry.medal
    if entry.rarity.is_secret:
        return "❔ ???"
    if entry.grant:
        mark, progress = f"✅{FIRST}" if entry.grant.first else "✅", ""
    else:
        target = medal.goal.target
        mark, progress = "▫️", f" {number(entry.reached)}/{number(target)}" if target > 1 else ""
    title = fill(
        "{mark} {emoji} <b>{name}</b>{progress} · {share}",
        mark=mark,
        emoji=medal.emoji,
        name=medal.name,
        progress=progress,
        share=_share(entry.rarity.share),
    )
    return lines(title, fill("<i>{what}</i>", what=medal.description))


def _share(share: float) -> str:
    if not share:
        return _("nobody has it")
    percent = format_percent(max(share, 0.01), locale=get_language())
    return _("{share} of the group").format(share=percent)


def _held(entries: Sequence[Entry]) -> str:
    return f"{sum(entry.grant is not None for entry in entries)}/{len(entries)}"
