from django.utils.translation import gettext as _

from bot.keyboards import Button, Keyboard, button, grid
from bot.models import Group
from bot.text import fill, lines, paragraphs
from games.services import settings


def overview(group: Group) -> tuple[str, Keyboard]:
    explained = (
        fill("• <b>{name}</b>: {help}", name=field.verbose_name, help=field.help_text)
        for field in settings.fields().values()
        if field.help_text
    )
    text = paragraphs(
        lines(fill(_("⚙️ <b>Settings</b>")), _("Changes apply from the next game.")),
        lines(*explained),
    )
    return text, grid(_setting(group, name) for name in settings.fields())


def options(group: Group, name: str) -> tuple[str, Keyboard]:
    field, current = settings.fields()[name], getattr(group, name)
    text = lines(
        fill("⚙️ <b>{name}</b>", name=field.verbose_name),
        _how_to_type_a_zone() if name == "time_zone" else str(field.help_text) or None,
    )
    choices = (
        button(f"✅ {label}" if value == current else label, "set", name, value)
        for value, label in settings.options(name)
    )
    return text, [*grid(choices, columns=2), [button(_("‹ Back"), "settings")]]


def unknown_time_zone() -> str:
    return lines(_("I don't know that time zone."), _how_to_type_a_zone())


def _setting(group: Group, name: str) -> Button:
    label, value = settings.fields()[name].verbose_name, getattr(group, name)
    if isinstance(value, bool):
        # The button names the new value, so that pressing it twice does not undo it.
        state = _("yes") if value else _("no")
        return button(f"{label}: {state}", "set", name, not value)
    return button(f"{label}: {dict(settings.options(name)).get(value, value)}", "options", name)


def _how_to_type_a_zone() -> str:
    return fill(_("Any zone can be typed: <code>/ajustes America/Panama</code>"))
