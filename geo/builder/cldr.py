"""Countries' names, from the Unicode CLDR through Babel."""

import json

from babel import Locale

from geo.atlas.countries import CountryFacts

_LANGUAGES = ("en", "es")
# Model-written: the names that people say, where CLDR has an official form.
_EVERYDAY_NAMES = {
    ("HK", "en"): "Hong Kong",
    ("HK", "es"): "Hong Kong",
    ("MO", "en"): "Macau",
    ("MO", "es"): "Macao",
    ("CD", "en"): "DR Congo",
    ("CG", "en"): "Congo",
    ("CI", "es"): "Costa de Marfil",
}


def pack_countries(areas_km2: dict[str, float]) -> bytes:
    lines = (
        f'"{code}": ' + json.dumps(_facts(code, area), ensure_ascii=False)
        for code, area in areas_km2.items()
    )
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def country_name(code: str, language: str) -> str:
    return _EVERYDAY_NAMES.get((code, language)) or Locale(language).territories[code]


def _facts(code: str, area_km2: float) -> CountryFacts:
    names = {language: country_name(code, language) for language in _LANGUAGES}
    return {"names": names, "area_km2": area_km2}
