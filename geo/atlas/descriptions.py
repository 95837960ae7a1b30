"""Surroundings, in words."""

from django.utils import translation
from django.utils.translation import gettext_lazy as _

from geo.atlas.terrain import Climate, Relief, Settlement, Shore, Surroundings

_AREAS = {
    (Settlement.URBAN, Shore.COAST): _("urban area on the coast"),
    (Settlement.URBAN, Shore.INLAND): _("urban area inland"),
    (Settlement.RURAL, Shore.COAST): _("rural area on the coast"),
    (Settlement.RURAL, Shore.INLAND): _("rural area inland"),
}
_RELIEFS = {
    Relief.LOWLAND: _("at low altitude"),
    Relief.UPLAND: _("at medium altitude"),
    Relief.HIGHLAND: _("at high altitude"),
}
_CLIMATES = {
    Climate.TROPICAL: _("with a tropical climate"),
    Climate.DESERT: _("with a desert climate"),
    Climate.SEMI_ARID: _("with a semi-arid climate"),
    Climate.MEDITERRANEAN: _("with a Mediterranean climate"),
    Climate.SUBTROPICAL: _("with a subtropical climate"),
    Climate.TEMPERATE: _("with a temperate climate"),
    Climate.CONTINENTAL: _("with a continental climate"),
    Climate.POLAR: _("with a polar or alpine climate"),
}


def describe_surroundings(surroundings: Surroundings, language: str) -> str:
    """Surroundings as a phrase to go inside a sentence: no capital, no full stop."""
    climate = _CLIMATES[surroundings.climate]
    if surroundings.shore is Shore.AT_SEA:
        is_polar = surroundings.climate is Climate.POLAR
        parts = [_("open sea"), _("in polar waters") if is_polar else climate]
    else:
        area = _AREAS[surroundings.settlement, surroundings.shore]
        parts = [area, _RELIEFS[surroundings.relief], climate]
    with translation.override(language):
        return ", ".join(map(str, parts))


def describe_traits(surroundings: Surroundings) -> dict[str, str]:
    """Phrases for a place on land, in the active language, by the field that each describes."""
    on_coast = surroundings.shore is Shore.COAST
    return {
        "shore": str(_("near the coast") if on_coast else _("inland")),
        "relief": str(_RELIEFS[surroundings.relief]),
        "climate": str(_CLIMATES[surroundings.climate]),
    }
