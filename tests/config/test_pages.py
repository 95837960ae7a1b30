import re

import pytest
from django.core.exceptions import PermissionDenied
from django.template.loader import render_to_string
from django.test import Client
from django.utils import translation
from django.views.defaults import permission_denied

from bot import identity, routing
from bot.models import Scale
from games.rules import limits, scoring
from tests.browser import chromium, needs_browser

pytestmark = pytest.mark.django_db

ADD_TO_GROUP = "https://t.me/real_bot?startgroup=x&amp;admin=delete_messages"


@pytest.mark.parametrize(
    ("path", "spanish", "english"),
    [
        ("/", "Jugar a Tomapan", "Play Tomapan"),
        ("/topos/", "Empieza en cuatro pasos", "Start in four steps"),
        ("/nowhere/", "Aquí se pierde el rastro", "The trail goes cold here"),
    ],
)
def test_pages_speak_spanish_until_asked_for_english(client, path, spanish, english):
    assert spanish in client.get(path).text
    assert english in client.get(path, {"lang": "en"}).text
    assert english in client.get(path).text


def test_the_home_page_leads_to_both_games(client):
    assert {"/topos/", "/tomapan/"} <= set(re.findall(r'href="(.*?)"', client.get("/").text))


@pytest.mark.parametrize("path", ["/", "/topos/"])
def test_with_a_token_the_bot_can_be_added_to_a_group(client, path):
    assert "t.me" not in client.get(path).text
    identity.remember(telegram_id=4242, username="real_bot")

    page = client.get(path).text

    assert ADD_TO_GROUP in page
    assert "/playground/" not in page


@pytest.mark.parametrize(("peer", "offered"), [("127.0.0.1", True), ("192.0.2.7", False)])
def test_without_one_the_playground_is_offered_to_this_machine(client, settings, peer, offered):
    settings.PLAYGROUND = True
    identity.remember(telegram_id=1, username="topos_bot")

    page = client.get("/", REMOTE_ADDR=peer, HTTP_HOST="localhost").text

    assert ("/playground/" in page) == offered
    assert "t.me" not in page


def test_the_figures_are_the_games_own(client, monkeypatch):
    monkeypatch.setattr(limits, "GUESS_WAIT_S", 77)
    monkeypatch.setattr(scoring, "BASE_POINTS", 8123)

    page = client.get("/topos/").text

    assert "uno cada 1 min 17 s" in page
    assert "hasta 8.123 puntos" in page
    assert 'data-base="8123"' in page


def test_every_command_is_listed(client):
    listed = re.findall(r"<dt><code>/(\w+)</code>", client.get("/topos/").text)
    assert set(listed) == set(routing.commands)


def test_the_other_apps_chapters_are_included(client):
    headings = set(re.findall(r"<h2.*?>(.*?)</h2>", client.get("/topos/").text))
    assert headings > {"Modo Topos", "Fuentes y valoraciones", "Tus datos", "Medallas"}


def test_the_error_page_needs_no_request():
    assert "La central no responde" in render_to_string("500.html")


def test_a_form_sent_without_cookies_is_explained_in_the_sites_own_words():
    response = Client(enforce_csrf_checks=True).post("/admin/login/")

    assert response.status_code == 403
    assert "Este sitio necesita cookies" in response.text


def test_a_request_for_another_host_gets_a_page_too(client, settings):
    settings.ALLOWED_HOSTS = ["topos.test"]

    response = client.get("/", HTTP_HOST="elsewhere.test")

    assert response.status_code == 400
    assert "No entendimos esa petición" in response.text


def test_a_refusal_gets_a_page_too(rf):
    assert "Zona restringida" in permission_denied(rf.get("/"), PermissionDenied()).text


def test_a_romanian_visitor_is_told_in_romanian(client):
    assert "Pagina nu există" in client.get("/tomapan/no/such/page/").text
    assert "cookie-uri" in Client(enforce_csrf_checks=True).post("/tomapan/new/").text
    with translation.override("ro"):
        assert "Reîncarcă pagina" in render_to_string("500.html")


@needs_browser
@pytest.mark.slow
def test_the_calculator_agrees_with_the_game(client, settings):
    html = client.get("/topos/").text

    def answer(route):
        path = route.request.url.removeprefix("http://site.test/")
        if path == "topos/":
            route.fulfill(body=html, content_type="text/html")
        else:
            route.fulfill(path=settings.BASE_DIR / path)

    with chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 800}, reduced_motion="reduce")
        page.route("**/*", answer)
        page.goto("http://site.test/topos/")

        def total(metres, number, *, km=150, first=False, closest=False):
            page.select_option("[name=unit]", "1")
            page.select_option("[name=scale]", str(km))
            page.fill("[name=distance]", str(metres))
            page.fill("[name=number]", str(number))
            page.set_checked("[name=isClosest]", closest)
            if page.is_enabled("[name=isFirst]"):
                page.set_checked("[name=isFirst]", first)
            return page.text_content("output")

        assert total(60, 1, first=True) == "6.250"
        assert total(20, 4, closest=True) == "5.115"
        assert total(2000, 12) == "2.349"
        in_a_city = scoring.base_points(2500, 7, scale_m=Scale.CITY * 1000)
        assert total(2500, 7, km=Scale.CITY.value).replace(".", "") == str(in_a_city)
        assert total(-5, 1) == "–"
        assert page.get_by_role("alert").is_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 390
