"""Whole games through the real `serve`, with the map in Chromium."""

import gzip
import re
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta

import httpx
import psycopg
import pytest
from playwright.sync_api import expect

from tests.browser import chromium, needs_browser
from tests.cast import SEVILLA, off, said
from tests.live import LiveGroup
from tests.miniapp.phones import PATIENCE_MS, Phone, see, tile_server
from tests.roles.table import NAMES
from tests.served import ROOT, served, wait_for

pytestmark = [needs_browser, pytest.mark.slow]

# So much slower than life that no phase ends until the test calls time on it.
TIME_SCALE = 30


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def tiles():
    with tile_server() as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory, tiles):
    settings = {"MAP_TILES_URL": tiles.url + "/{z}/{x}/{y}.png", "TIME_SCALE": TIME_SCALE}
    settings |= {"DJANGO_SETTINGS_MODULE": "tests.miniapp.unhurried", "PYTHONPATH": ROOT}
    with served(tmp_path_factory.mktemp("map"), **settings) as (telegram, server):
        yield telegram, server
        assert "Traceback" not in server.log


@contextmanager
def database(server):
    url = server.settings.get("DATABASE_URL")
    file = server.settings["DATA_DIR"] / "topos.sqlite3"
    with closing(psycopg.connect(url) if url else sqlite3.connect(file, timeout=20)) as connection:
        yield connection
        connection.commit()


def skip(server, seconds):
    """Move the running game's times back by so many of its seconds. The sweep then finds it due."""

    def earlier(moment):
        moved = datetime.fromisoformat(str(moment)) - timedelta(seconds=TIME_SCALE * seconds)
        return f"{moved.replace(tzinfo=moved.tzinfo or UTC).astimezone(UTC):%Y-%m-%d %H:%M:%S.%f}"

    zone = "+00" if "DATABASE_URL" in server.settings else ""
    with database(server) as connection:
        for table, column in [("round", "shown_at"), ("guess", "sent_at"), ("game", "due_at")]:
            rows = connection.execute(f"select id, {column} from games_{table}").fetchall()
            for pk, moment in (row for row in rows if row[1]):
                value = earlier(moment) + zone
                connection.execute(f"update games_{table} set {column} = '{value}' where id = {pk}")


def phase(server):
    return server.query("select phase from games_game order by id desc limit 1")[0][0]


def end_phase(server, ending):
    """Returns the next one."""
    wait_for(lambda: phase(server) == ending)
    skip(server, {"dealing": 11, "reading": 16, "intermission": 16}.get(ending, 200))
    return wait_for(lambda: (now := phase(server)) != ending and now)


def test_a_classic_game_with_one_player_on_the_page_and_one_in_the_chat(browser, site, tiles):
    telegram, server = site
    live = LiveGroup(telegram, ["Ana", "Beto"], [SEVILLA] * 3)
    ana, beto = live.players
    live.start()
    phone = Phone(browser, live, ana)
    page = phone.page

    # The photo, and then the map on the sighting.
    see(page.get_by_role("img", name="La foto de la ronda"))
    phone.inspect("reading")
    phone.button("Ver el mapa").click()
    phone.reads("Último avistamiento")
    see(page.locator(".leaflet-tile-loaded").first)
    see(page.get_by_role("link", name="OpenStreetMap"))
    assert tiles.referrers == {f"{server.url}/"}
    assert ["web_app_setup_swipe_behavior", {"allow_vertical_swipe": False}] in page.evaluate(
        "events"
    )
    code = {each.url for each in phone.requests if re.search(r"\.(js|css)$", each.url)}
    with httpx.Client(trust_env=False) as client:
        assert 50_000 < sum(len(gzip.compress(client.get(url).content)) for url in code) < 120_000

    # A double tap, a guess in the chat, a bulletin and a reload.
    end_phase(server, "reading")
    page.locator("#map").click(position={"x": 120, "y": 200})
    phone.button("Enviar intento").dblclick()
    phone.reads(re.compile(r"Espera \d+ s"))
    live.hear("🗺 Ana: ")
    live.guess(beto, off(SEVILLA, 90_000))
    see(page.locator("#map").get_by_text("Beto"))
    skip(server, 61)
    phone.reads("Boletín 1")
    page.reload()
    see(page.locator("#map").get_by_text("Tú 1"))
    phone.inspect("guessing")

    # A guess made with no connection arrives when it is back.
    phone.search("Sevilla")
    phone.context.set_offline(True)
    phone.reads("Sin conexión")
    phone.button("Enviar intento").click()
    see(phone.button("Enviando"))
    phone.inspect("offline")
    phone.context.set_offline(False)
    phone.reads("Intentos: tuyos 2")
    assert server.query("select count(*) from games_guess where via = 'page'") == [(2,)]

    skip(server, 11)
    live.guess(beto, off(SEVILLA, 20))
    phone.reads("Cierre de fronteras")
    phone.button("Listo (0/2)").click()
    see(phone.button("Listo (1/2)"))
    phone.inspect("closing")
    beto.press(said(live.group, "Intentos abiertos")[0], "Listo")
    phone.reads("Ronda 1: Sevilla")
    expect(page.locator(".miss")).to_have_count(2)
    phone.inspect("results")

    # Failing tiles, the keyboard, and a restart.
    tiles.failing = True
    end_phase(server, "intermission")
    end_phase(server, "reading")
    phone.reads("Ronda 2 de 3")
    see(phone.button("Toca el mapa"))
    page.locator("#map").press("-")
    see(page.locator("#map .town span").first)
    assert wait_for(page.locator("#map .land").count)
    page.locator("#map").press("Enter")
    see(phone.button("Enviar intento"))
    phone.inspect("outlines")
    server.kill()
    phone.reads("Sin conexión")
    phone.button("Enviar intento").press("Enter")
    server.start()
    phone.reads("Intentos: tuyos 1")
    tiles.failing = False

    for ending in ("guessing", "intermission", "reading", "guessing"):
        end_phase(server, ending)
    phone.reads("¡Gana")
    phone.inspect("finished")
    phone.button("Volver al chat").click()
    assert page.evaluate("events.at(-1)[0]") == "web_app_close"

    assert phone.errors == []
    hosts = (server.url, tiles.url, "blob:", "data:")
    assert [each.url for each in phone.requests if not each.url.startswith(hosts)] == []
    page.goto(page.url.replace("Ana", "Eva"))
    page.reload()
    phone.reads("Telegram no firmó")
    phone.inspect("refused")
    phone.context.close()


def check_the_evidence(phone, name, crowd):
    """Every name can be read, the last guess is told from the best, and a claim switches off."""
    page = phone.page
    for label in (*crowd, f"Último: {name}", f"Mejor: {name}"):
        see(page.locator("#map").get_by_text(label))
    headings = ["Último para el bando", "Mejor para puntuar"]
    expect(page.get_by_role("columnheader")).to_have_text(headings)
    expect(page.locator(".yours td")).to_have_text(["120 km", "1,7 km"])
    expect(page.get_by_label("Dentro del círculo")).to_have_count(len(crowd))

    phone.reads("Quién dice qué (7)")
    switches, shades = page.get_by_role("switch"), page.locator(".claim")
    expect(shades).to_have_count(switches.count())
    switches.first.uncheck()
    expect(shades).to_have_count(switches.count() - 1)
    phone.inspect("evidence")


def play_the_endgame(server, names, hacker, analyst):
    while (current := phase(server)) != "finished":
        if current == "coup":
            analyst.reads("Golpe al analista")
            see(hacker.page.locator(".poll").get_by_role("button").first)
            hacker.inspect("coup")
            hacker.page.locator(".poll").get_by_role("button", name=names["analyst"]).click()
            expect(hacker.page.locator(".poll button")).to_have_count(0, timeout=PATIENCE_MS)
        elif current == "vote":
            analyst.reads("Votación final")
            see(analyst.page.locator(".recap"))
            analyst.inspect("vote")
            analyst.page.locator(".poll").get_by_role("button", name=names["hacker"]).click()
            expect(analyst.page.locator(".poll button")).to_have_count(0, timeout=PATIENCE_MS)
        end_phase(server, current)


def test_seven_play_topos_mode_to_the_reveal(browser, site):
    telegram, server = site
    live = LiveGroup(telegram, NAMES[:7], [SEVILLA] * 3)
    live.start()
    wait_for(lambda: phase(server) == "dealing")
    seats = "select role, name from games_participant s join bot_player p on p.id = player_id"
    names = dict(server.query(f"{seats} where role != ''"))
    players = {each.first_name: each for each in live.players}
    hacker, analyst = (Phone(browser, live, players[names[role]]) for role in ("hacker", "analyst"))

    hacker.button(names["agent"]).click()
    hacker.reads(f"ronda 1: {names['agent']}")
    hacker.inspect("dealing")
    end_phase(server, "dealing")
    hacker.reads("Tu tapadera")
    analyst.reads("Tu informe (")
    analyst.inspect("report")
    search, ring = (analyst.page.locator(each).bounding_box() for each in (".finder", ".range"))
    assert ring["y"] >= search["y"] + search["height"]
    analyst.button(names["mole"]).click()
    analyst.reads(f"❌ {names['mole']}")

    for player in live.players:
        player.press(live.hear("📁", chat=player.private), "Compartir")
    wait_for(lambda: server.query("select count(*) from roles_claim") == [(7,)])

    crowd = set(players) - {names["analyst"], names["mole"]}
    for number in (1, 2, 3):
        end_phase(server, "reading")
        live.hear("Intentos abiertos", number)
        see(analyst.button("Toca el mapa"))
        analyst.search("Sevilla")
        analyst.button("Enviar intento").click()
        see(hacker.page.locator("#map").get_by_text(names["analyst"]))
        live.guess(players[names["mole"]], off(SEVILLA, 200_000))
        if number == 1:  # a crowd near the place, and the analyst's change of mind
            for name in crowd:
                live.guess(players[name], off(SEVILLA, 3_000))
            skip(server, 11)
            live.guess(players[names["analyst"]], off(SEVILLA, 120_000))
            analyst.reads("Intentos: tuyos 2")
        if end_phase(server, "guessing") == "intermission":
            hacker.reads("Ronda para los agentes")
            expect(hacker.page.get_by_text("pts")).to_have_count(0)
            if number == 1:
                check_the_evidence(analyst, names["analyst"], crowd)
            end_phase(server, "intermission")

    play_the_endgame(server, names, hacker, analyst)
    analyst.reads("ganan los topos")
    analyst.reads(f"{names['hacker']} (1): {names['analyst']}")
    analyst.inspect("reveal")
    for phone in (hacker, analyst):
        assert phone.errors == []
        phone.context.close()


def test_the_photo_of_the_day_is_guessed_and_revealed(browser, site):
    live = LiveGroup(site[0], ["Ana", "Beto"], [SEVILLA] * 6)
    ana, beto = live.players
    ana.say(live.group, "/diaria")
    menu = live.hear("apagada")
    ana.press(menu, "Ahora")
    press = beto.press(live.hear("Adivinar"), "Adivinar")
    beto.open_link(live.until(lambda: press.answered and press.url))
    phone = Phone(browser, live, beto)

    phone.reads("no ha jugado nadie")
    phone.inspect("daily")
    phone.search("Sevilla")
    phone.button("Enviar intento").click()
    phone.reads("Tu intento: ")
    phone.inspect("daily-guessed")

    live.until(lambda: any("Revelar" in button.text for button in menu.buttons))
    ana.press(menu, "Revelar")
    see(phone.page.locator(".results-card .yours"))
    phone.inspect("daily-revealed")
    assert phone.errors == []
    phone.context.close()
