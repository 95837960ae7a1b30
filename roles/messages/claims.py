"""Claims in words. They are short, since one message holds thirty."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from bot.text import fill, lines, number
from games.messages.units import time_left
from geo.atlas import Climate, Relief, Settlement, Shore
from roles.disclosure import Statement
from roles.labels import REPORT_LABELS
from roles.messages.reports import DIRECTIONS, SEASONS
from roles.rules.reports import Content


def board(round_number: int, statements: Sequence[Statement]) -> str:
    title = fill(_("📣 <b>Round {number}: who says what</b>"), number=round_number)
    rows = (
        fill(_("<b>{name}</b> says: {claim}"), name=each.speaker.name, claim=in_words(each))
        for each in statements
    )
    return lines(title, *rows)


def on_its_way(wait: timedelta) -> str:
    return _("📣 The group will hear it in {time}.").format(time=time_left(wait))


def in_words(statement: Statement) -> str:
    return worded(statement.kind, statement.content)


def worded(kind: str, content: Content) -> str:
    """A claim in words, as in "radar, 270–370 km". The content may be partial, or erased."""
    return ", ".join([str(REPORT_LABELS[kind]), *details(content)])


def details(content: Content) -> list[str]:
    """The parts of a claim in words, in a fixed order since PostgreSQL keeps none in JSON."""
    parts: list[object] = []
    if "bearing" in content:
        parts.append(DIRECTIONS[round(content["bearing"])])
    if "from_km" in content:
        parts.append(f"{_figure(content['from_km'])}–{_figure(content['to_km'])} km")
    if "from_deg" in content:
        parts.append(_band(content["from_deg"], content["to_deg"]))
    if "minute" in content:
        parts.append("{:02}:{:02}".format(*divmod(content["minute"], 60)))
    if "season" in content:
        parts.append(SEASONS[content["season"]])
    features = ("settlement", "shore", "relief", "climate")
    parts += [_terrain()[content[each]] for each in features if each in content]
    return [str(part) for part in parts]


def _figure(value: float) -> str:
    return number(abs(value), decimals=2)


def _band(south: float, north: float) -> str:
    if south >= 0:
        return f"{_figure(south)}–{_figure(north)}° N"
    if north <= 0:
        return f"{_figure(north)}–{_figure(south)}° S"
    return f"{_figure(south)}° S–{_figure(north)}° N"


def _terrain() -> dict[str, str]:
    return {
        Settlement.URBAN: pgettext("terrain", "town"),
        Settlement.RURAL: pgettext("terrain", "countryside"),
        Shore.COAST: pgettext("terrain", "coast"),
        Shore.INLAND: pgettext("terrain", "inland"),
        Relief.LOWLAND: pgettext("terrain", "low altitude"),
        Relief.UPLAND: pgettext("terrain", "medium altitude"),
        Relief.HIGHLAND: pgettext("terrain", "high altitude"),
        Climate.TROPICAL: pgettext("terrain", "tropical"),
        Climate.DESERT: pgettext("terrain", "desert"),
        Climate.SEMI_ARID: pgettext("terrain", "semi-arid"),
        Climate.MEDITERRANEAN: pgettext("terrain", "Mediterranean"),
        Climate.SUBTROPICAL: pgettext("terrain", "subtropical"),
        Climate.TEMPERATE: pgettext("terrain", "temperate"),
        Climate.CONTINENTAL: pgettext("terrain", "continental"),
        Climate.POLAR: pgettext("terrain", "polar or alpine"),
    }
