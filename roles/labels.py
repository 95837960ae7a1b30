"""The names that players read for roles, reports and kinds of points."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from games.rules import scoring
from roles.rules import points, reports
from roles.rules.casting import Role

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

ROLE_LABELS: dict[str, "StrOrPromise"] = {
    Role.AGENT: _("agent"),
    Role.ANALYST: _("analyst"),
    Role.MOLE: _("mole"),
    Role.HACKER: _("hacker"),
    Role.BOUNTY_HUNTER: _("bounty hunter"),
    Role.JESTER: _("jester"),
}
ROLE_EMOJI: dict[str, str] = {
    Role.AGENT: "🕵️",
    Role.ANALYST: "🧠",
    Role.MOLE: "🐀",
    Role.HACKER: "💻",
    Role.BOUNTY_HUNTER: "🤠",
    Role.JESTER: "🃏",
}
REPORT_LABELS: dict[str, "StrOrPromise"] = {
    reports.Kind.SATELLITE: _("satellite"),
    reports.Kind.RADAR: _("radar"),
    reports.Kind.LATITUDE: _("latitude"),
    reports.Kind.FORENSIC: _("forensic"),
    reports.Kind.TERRAIN: _("terrain"),
}
POINT_LABELS: dict[str, "StrOrPromise"] = {
    scoring.Kind.MISDIRECTION: _("misdirection"),
    points.Kind.ROUND_WON: _("round won"),
    points.Kind.HACK: _("victim led astray"),
    points.Kind.GAME_WON: _("game won"),
    points.Kind.NAMED_MOLE: _("named a mole"),
    points.Kind.UNSUSPECTED: _("went unnoticed"),
    points.Kind.NAMED_ANALYST: _("named the analyst"),
    points.Kind.SURVIVED_COUP: _("survived the coup"),
    points.Kind.WON_ALONE: _("won alone"),
}
