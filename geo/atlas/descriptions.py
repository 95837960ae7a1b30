"""Surroundings, in words."""

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from geo.atlas.terrain import Climate, Relief, Settlement, Shore, Surroundings

_AREAS = {
    (Settlement.URBAN, Shore.COAST): gettext_noop("urban area on the coast"),
    (Settlement.URBAN, Shore.INLAND): gettext_noop("urban area inland"),
    (Settlement.RURAL, Shore.COAST): gettext_noop("rural area on the coast"),
    (Settlement.RURAL, Shore.INLAND): gettext_noop("rural area inland"),
}
_RELIEFS = {
    Relief.LOWLAND: gettext_noop("at low altitude"),
    Relief.UPLAND: gettext_noop("at medium altitude"),
    Relief.HIGHLAND: gettext_noop("at high altitude"),
}
_CLIMATES = {
    Climate.TROPICAL: gettext_noop("with a tropical climate"),
    Climate.DESERT: gettext_noop("with a desert climate"),
    Climate.SEMI_ARID: gettext_noop("with a semi-arid climate"),
    Climate.MEDITERRANEAN: gettext_noop("with a Mediterranean climate"),
    Climate.SUBTROPICAL: gettext_noop("with a subtropical climate"),
    Climate.TEMPERATE: gettext_noop("with a temperate climate"),
    Climate.CONTINENTAL: gettext_noop("with a continental climate"),
    Climate.POLAR: gettext_noop("with a polar or alpine climate"),
}


def describe_surroundings(surroundings: Surroundings, language: str) -> str:
    """A phrase to go inside a sentence: no capital, no full stop."""
    with translation.override(language):
        if surroundings.shore is Shore.AT_SEA:
            parts = [_("open sea")]
        else:
            area = _AREAS[surroundings.settlement, surroundings.shore]
            parts = [_(area), _(_RELIEFS[surroundings.relief])]
        return ", ".join([*parts, _(_CLIMATES[surroundings.climate])])
