from django.template.loader import render_to_string
from django.utils import translation

from rankings.rules import boards


def test_the_rules_quote_the_codes_figures_in_both_languages(monkeypatch):
    monkeypatch.setattr(boards, "PRECISION_ROUNDS", 17)
    for language, expected in [("es", "a partir de 17 rondas"), ("en", "from 17 rounds")]:
        with translation.override(language):
            page = render_to_string("rankings/rules.html")
        assert expected in page
        for command in ("/ranking", "/perfil", "/records", "/vs", "/misdatos", "/olvidame"):
            assert command in page
