"""The real `serve` with no token, played in Chromium on a phone's screen."""

import re

import pytest
from playwright.sync_api import expect

from playground.demo import fixtures
from tests.browser import chromium, needs_browser
from tests.pictures import picture
from tests.served import ROOT, Server

pytestmark = [needs_browser, pytest.mark.slow]

PATIENCE_MS = 60_000
PHONE = {"width": 390, "height": 800}
PATIENT = {"DJANGO_SETTINGS_MODULE": "tests.playground.demo.patient", "PYTHONPATH": ROOT}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("playground"), TIME_SCALE=0.1, **PATIENT) as up:
        yield up


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def page(browser, server):
    """Fails a test in which a script breaks, or anything is asked of another site."""
    page, problems = browser.new_page(viewport=PHONE, reduced_motion="reduce"), []
    page.set_default_timeout(PATIENCE_MS)
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda asked: asked.url.startswith(server.url) or problems.append(asked))
    yield page
    page.close()
    assert problems == []
    assert "Traceback" not in server.log


def see(locator):
    expect(locator).to_be_visible(timeout=PATIENCE_MS)


def message(page, text, chat="group"):
    return page.locator(f"#{chat} .message").filter(has_text=text)


def write(page, text, chat="group"):
    field = page.locator(f"#{chat}").get_by_role("textbox")
    field.fill(text)
    field.press("Enter")


def landmark_in_play(server):
    """What a person reads from the postcard."""
    ((lat,),) = server.query("select lat from games_round order by id desc limit 1")
    return min(
        fixtures.postcards() + fixtures.unnamed(), key=lambda card: abs(card.lat - lat)
    ).name["es"]


def test_a_classic_game_from_jugar_to_the_standings(page, server):
    page.goto(server.url)
    page.get_by_role("link", name="Jugar en el navegador").click()
    see(page.get_by_role("button", name="Abrir una partida"))
    write(page, "/ajustes")
    page.get_by_role("button", name="Rondas: 5").click()
    page.get_by_role("button", name="3", exact=True).click()
    see(page.get_by_role("button", name="Rondas: 3"))

    write(page, "/jugar")
    see(message(page, "Jugadores (3)"))
    write(page, "/empezar")
    for number in (1, 2, 3):
        see(message(page, f"Ronda {number} de 3").get_by_role("img", name="Foto"))
        page.locator("#group .composer").get_by_role("button", name="Ubicación").click()
        landmark = landmark_in_play(server)
        page.get_by_role("searchbox").fill(landmark)
        page.locator(".results").get_by_role("button", name=landmark).first.click()
        status = message(page, "Intentos abiertos").nth(number - 1)
        status.wait_for()
        page.get_by_role("button", name="Enviar esta ubicación").click()
        see(page.locator(".own.location .reaction").nth(number - 1))
        if number == 1:  # a map left open does not carry its pin into the next round
            page.locator("#group .composer").get_by_role("button", name="Ubicación").click()
            see(page.locator("#round-photo"))
            status.get_by_role("button", name="Listo").dispatch_event("click")
            see(page.get_by_text("Ha empezado otra ronda"))
            expect(page.locator("#map-dialog")).to_be_hidden()
        else:
            status.get_by_role("button", name="Listo").click()

    standings = message(page, "Fin de la partida")
    see(standings)
    expect(standings).to_contain_text("¡Gana Ana!")
    rows = server.query("select points from games_participant")
    for (points,) in rows:
        expect(standings).to_contain_text(f"{points:,} puntos".replace(",", "."))
    assert len(rows) == 3
    assert server.query("select count(*) from games_result where distance_m < 1") == [(3,)]


def test_another_player_uploads_a_photo_and_the_chat_outlives_a_restart(page, server):
    name = "<b>Zoe</b>"
    page.goto(f"{server.url}/playground/")
    page.get_by_role("button", name="Jugadores").click()
    page.get_by_role("textbox", name="Nombre").fill(name)
    page.get_by_role("button", name="Añadir").click()
    see(page.locator("#roster").get_by_text(name))
    page.keyboard.press("Escape")
    page.get_by_role("button", name=name).click()
    page.get_by_role("button", name="Chat privado").click()
    see(message(page, f"¡Hola, {name}!", "private"))

    page.locator("#private").get_by_role("button", name="Adjuntar").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=re.compile("^Archivo")).click()
    chooser.value.set_files({"name": "madrid.jpg", "mimeType": "image/jpeg", "buffer": picture(1)})
    see(message(page, "Foto guardada", "private"))

    server.kill()
    see(page.get_by_text("El servidor no responde"))
    server.start()

    message(page, "Foto guardada", "private").first.get_by_role("button", name="Retirar").click()
    see(message(page, re.compile("retirada", re.IGNORECASE), "private"))
    page.reload()
    page.get_by_role("button", name="Chat privado").click()
    see(message(page, "madrid.jpg", "private").first)


def test_the_map_works_by_keyboard(page, server):
    page.goto(f"{server.url}/playground/?lang=en")
    page.get_by_role("button", name="Private chat").click()
    page.locator("#private").get_by_role("button", name="Location").press("Enter")
    page.keyboard.type("sevilla")
    page.keyboard.press("Enter")
    see(page.locator("#map-label").get_by_text("Spain"))
    see(page.locator("#map .town").get_by_text("Carmona"))

    page.locator("#map").press("ArrowUp")
    expect(page.locator("#map-position")).to_contain_text("37.5", timeout=PATIENCE_MS)
    page.keyboard.press("Enter")

    see(page.locator("#private .own.location").get_by_text(re.compile(r"^37\.5")))


def test_the_keyboard_can_skip_a_chats_history(page, server):
    page.goto(f"{server.url}/playground/")
    page.get_by_role("button", name="Chat privado").focus()

    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Saltar a la caja de mensaje")).to_be_in_viewport()
    page.keyboard.press("Enter")

    expect(page.locator("#group").get_by_role("textbox")).to_be_focused()


def test_a_message_is_answered_edited_and_forwarded(page, server):
    def choose(text, action):
        message(page, text).last.get_by_role("button", name="Opciones del mensaje").click()
        page.get_by_role("button", name=action).click()

    page.goto(f"{server.url}/playground/")
    see(page.get_by_role("button", name="Abrir una partida"))
    write(page, "ola a todos")
    choose("ola a todos", "Editar")
    expect(page.locator("#group").get_by_role("textbox")).to_have_value("ola a todos")
    write(page, "Buenas tardes")
    see(message(page, "Buenas tardes").get_by_text("editado"))

    choose("Buenas tardes", "Responder")
    write(page, "Y noches")
    see(message(page, "Y noches").locator(".quote").get_by_text("Buenas tardes"))

    choose("Y noches", "Reenviar")
    see(message(page, "Y noches", "private").get_by_text("Reenviado"))


def test_a_double_tap_opens_a_game_and_does_not_start_it(page, server):
    page.goto(f"{server.url}/playground/")
    held = []  # until the first tap is answered, a second one belongs to it
    page.route("**/say", lambda route: held.append(route.fetch()))
    opening = page.get_by_role("button", name="Abrir una partida")
    see(opening)
    box = opening.bounding_box()
    finger = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    page.mouse.click(*finger)
    starting = page.get_by_role("button", name="/empezar").last
    see(page.locator("[data-step=lobby]"))
    expect(starting).to_be_disabled()
    page.mouse.click(*finger)

    see(message(page, "Jugadores (3)").last)
    assert len(held) == 1
