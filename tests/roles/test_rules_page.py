import pytest
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.html import strip_tags

from roles.rules import points


def page(language):
    with translation.override(language):
        return " ".join(
            strip_tags(render_to_string("roles/rules.html").replace("><", "> <")).split()
        )


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        (
            "es",
            [
                "Modo Topos",
                "9–10 3 1 1 1",
                "8–9 500 m 5 km 25 km 25 km",
                "De 6 a 9 jugadores",
                "50 km el radar y 1° la latitud",
                "escala de 300 km",
                "Ganar en solitario 4.000",
            ],
        ),
        ("en", ["Secret classic", "5 1 – – –", "27–30 240 m 2.4 km 12 km", "Winning alone 4,000"]),
    ],
)
def test_the_rules_are_explained_in_each_language(language, phrases):
    assert [phrase for phrase in phrases if phrase not in page(language)] == []


def test_the_figures_come_from_the_rules(monkeypatch):
    monkeypatch.setattr(points, "WON_ALONE", 4321)
    assert "Winning alone 4,321" in page("en")
