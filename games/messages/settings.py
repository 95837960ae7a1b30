"""The pages of /ajustes. A new setting shows on the first, unless `PAGES` puts it on another.

A chat grows upwards, so buttons are only ever added above those that stay: a second tap then finds
the button that the first one pressed, and not a switch.
"""

from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from bot.keyboards import Button, Keyboard, button, grid
from bot.models import Group, Scale
from bot.text import distance, fill, lines, number, paragraphs
from games import time_zones
from games.rules import scoring
from games.services import settings

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Page(NamedTuple):
    title: "StrOrPromise"
    settings: tuple[str, ...]


PAGES = {
    "modes": Page(
        gettext_lazy("🕵️ Modes and roles"),
        (
            "topos_mode",
            "analyst",
            "hacker",
            "bounty_hunter",
            "jester",
            "hit_needed",
            "debate_seconds",
            "secret_classic",
        ),
    ),
    "photos": Page(gettext_lazy("📷 Photos"), ("own_photos", "hand_placed_photos")),
    "local": Page(gettext_lazy("🌐 Language and time"), ("language", "time_zone")),
}


def overview(group: Group) -> tuple[str, Keyboard]:
    """The first page: the settings that are on no other."""
    text = lines(fill(_("⚙️ <b>Settings</b>")), _("Changes apply from the next game."))
    return text, _buttons(group, None)


def page(group: Group, key: str | None, *, now: datetime) -> tuple[str, Keyboard]:
    if not key:
        return overview(group)
    title, names = PAGES[key]
    explained = (
        fill("• <b>{name}</b>: {help}", name=field.verbose_name, help=field.help_text)
        for name, field in settings.fields().items()
        if name in names and field.help_text
    )
    text = paragraphs(
        lines(fill("<b>{title}</b>", title=title), _("Changes apply from the next game.")),
        lines(*explained),
        _local_time(group, now) if "time_zone" in names else None,
    )
    return text, _buttons(group, key)


def page_of(name: str) -> str | None:
    """The key of the page that a setting is on; None for the first."""
    return next((key for key, each in PAGES.items() if name in each.settings), None)


def options(group: Group, name: str, *, now: datetime | None = None) -> tuple[str, Keyboard]:
    field, current = settings.fields()[name], getattr(group, name)
    explanation = str(field.help_text)
    if name == "time_zone":
        explanation = lines(_local_time(group, now or timezone.now()), _how_to_type_a_zone())
    elif name == "scale_km":
        explanation = _scales()
    text = paragraphs(fill("⚙️ <b>{name}</b>", name=field.verbose_name), explanation)
    choices = (
        button(f"✅ {label}" if value == current else label, "set", name, value)
        for value, label in settings.options(name)
    )
    return text, [*grid(choices, columns=2), *_buttons(group, page_of(name))]


def unknown_time_zone() -> str:
    return lines(_("I don't know that time zone."), _how_to_type_a_zone())


def _scales() -> str:
    """Each with a miss that people can picture, and what the real rule pays for it."""
    examples = {
        Scale.CITY: (_("photos of one town"), _("the next neighbourhood"), 1),
        Scale.REGION: (_("outings near home"), _("the next village"), 10),
        Scale.COUNTRY: (_("trips around a country"), _("Toledo for Madrid"), 70),
        Scale.WORLD: (_("trips abroad"), _("Lisbon for Madrid"), 500),
    }
    line = _("<b>{scale}</b>, for {use}. Guessing {miss}, {far} off, gets {points}.")
    return paragraphs(
        _("How much a miss costs. The exact spot gets {points} points, and bonuses.").format(
            points=number(scoring.BASE_POINTS)
        ),
        *(
            fill(
                line,
                scale=scale.label,
                use=use,
                miss=miss,
                far=distance(km * 1000),
                points=number(scoring.base_points(km * 1000, 1, scale_m=scale * 1000)),
            )
            for scale, (use, miss, km) in examples.items()
        ),
        _("In Topos mode, where there are reports to go by, World forgives less."),
    )


def _setting(group: Group, name: str) -> Button:
    label, value = settings.fields()[name].verbose_name, getattr(group, name)
    if isinstance(value, bool):
        # The button names the new value, so that pressing it twice does not undo it.
        state = _("yes") if value else _("no")
        return button(f"{label}: {state}", "set", name, not value)
    if name == "time_zone":
        return button(
            f"{label}: {time_zones.label(value, get_language() or 'en')}", "options", name
        )
    return button(f"{label}: {dict(settings.options(name)).get(value, value)}", "options", name)


def _buttons(group: Group, key: str | None) -> list[list[Button]]:
    """A page's settings, and then a tab for every page."""

    def tab(title: "StrOrPromise", to: str | None) -> Button:
        label = f"• {title}" if to == key else f"{title} ›"
        return button(label, "settings_page", to) if to else button(label, "settings")

    names = PAGES[key].settings if key else [n for n in settings.fields() if not page_of(n)]
    tabs = [tab(_("🎲 Game"), None), *(tab(each.title, to) for to, each in PAGES.items())]
    return grid(_setting(group, name) for name in names) + grid(tabs, columns=2)


def _local_time(group: Group, now: datetime) -> str:
    return fill(
        _("🕒 The group's time is now <b>{time}</b> ({zone})."),
        time=f"{now.astimezone(ZoneInfo(group.time_zone)):%H:%M}",
        zone=time_zones.label(group.time_zone, get_language() or "en"),
    )


def _how_to_type_a_zone() -> str:
    return fill(_("You can type one: <code>/ajustes London</code> or <code>/ajustes UTC-3</code>."))
