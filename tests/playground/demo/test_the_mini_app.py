"""A newcomer's first minute: the playground opens the map as Telegram would."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import chromium, needs_browser
from tests.miniapp.phones import DESKTOP, PHONE, SCREENSHOTS
from tests.playground.demo.test_in_a_browser import PATIENCE_MS, PATIENT, see
from tests.served import Server


@needs_browser
@pytest.mark.slow
def test_the_first_round_is_guessed_in_the_mini_app(tmp_path):
    def picture(state):
        for size in (PHONE, DESKTOP) if SCREENSHOTS else ():
            page.set_viewport_size(size)
            page.wait_for_timeout(700)
            page.screenshot(path=Path(SCREENSHOTS, f"playground-{state}-{size['width']}.png"))

    with (
        Server(tmp_path, TIME_SCALE=0.2, PATIENT_RESULTS=1, **PATIENT) as server,
        chromium() as browser,
    ):
        page, errors = browser.new_page(viewport=DESKTOP, reduced_motion="reduce"), []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{server.url}/playground/")
        page.get_by_role("button", name="Abrir una partida").click()
        see(page.get_by_text("Jugadores (3)"))
        page.locator("[data-step=lobby]").click()
        page.locator("[data-opens-app]").click()

        app = page.frame_locator("#app-dialog iframe")
        see(app.get_by_role("img", name="La foto de la ronda"))
        see(app.get_by_role("button", name="Toca el mapa"))
        expect(app.locator(".land").first).to_be_attached(timeout=PATIENCE_MS)
        app.locator("#map").click(position={"x": 250, "y": 250})
        picture("guessing")
        app.get_by_role("searchbox").fill("Lisboa")
        app.locator(".results button").first.click()
        app.get_by_role("button", name="Enviar intento").click()
        see(app.get_by_text("Intentos: tuyos 1"))
        app.get_by_role("button", name="Listo").click()
        see(app.locator(".results-card .yours"))
        picture("results")

        page.locator("#app-dialog").get_by_role("button", name="Cerrar").click()
        expect(page.locator("iframe")).to_have_count(0)
        assert errors == []
        assert "Traceback" not in server.log
