import json
import os
import shutil

import pytest
from playwright.sync_api import expect

from tests import services
from tests.browser import needs_browser
from tests.served import wait_for
from tests.tomapan.browser.phones import (
    SEAL_S,
    all_press,
    open_round,
    start_game,
    stop_round,
    words,
)
from tests.tomapan.web import Web

pytestmark = needs_browser


def write_different_countries(phones, letter):
    for each, country in zip(phones, words("tara", letter), strict=False):
        each.write(tara=country)


@pytest.mark.slow
def test_a_game_survives_reloads_a_drop_a_restart_and_its_host(web, phone):
    everyone = ana, bogdan, corina = list(map(phone, ("Ana", "Bogdan", "Corina")))
    code = start_game(*everyone)

    letter = open_round(web, everyone, 1)
    write_different_countries(everyone, letter)
    bogdan.page.reload()
    expect(bogdan.field("tara")).to_have_value(words("tara", letter)[1])
    corina.context.set_offline(True)
    corina.sees("Fără semnal")
    stop_round(web, ana)
    bogdan.sees("Sigilăm răspunsurile. Mai așteptăm: Corina")
    expect(bogdan.page.locator(".flash")).not_to_contain_text("Ana")
    ana.page.reload()
    ana.sees("Sigilăm răspunsurile. Mai așteptăm: Corina")
    corina.context.set_offline(False)
    for each in everyone:
        assert each.scores() == {"Ana": 10, "Bogdan": 10, "Corina": 10}
    all_press(everyone, "Runda următoare")

    write_different_countries(everyone, open_round(web, everyone, 2))
    web.kill()
    ana.sees("Fără semnal")
    web.now += 300
    web.start()
    for each in everyone:
        expect(each.page.locator(".connection")).to_have_text("conectat")
    stop_round(web, bogdan)
    assert corina.scores() == {"Ana": 20, "Bogdan": 20, "Corina": 20}
    all_press(everyone, "Runda următoare")

    letter = open_round(web, everyone, 3)
    ana.page.get_by_text(f"Camera {code}").click()
    ana.press("Ieși din cameră")
    ana.sees("Ai ieșit din cameră")
    write_different_countries([corina], letter)
    stop_round(web, corina)
    assert corina.scores() == {"Corina": 40, "Ana": 20, "Bogdan": 20}
    expect(corina.page.locator(".answers")).not_to_contain_text("Ana")
    all_press([bogdan, corina], "Vezi podiumul")
    corina.sees("Ai câștigat!")
    corina.sees("Bogdan dă startul.")
    bogdan.press("Revanșa")
    corina.is_writing(1)


@pytest.mark.slow
def test_a_modified_phone_gains_nothing_and_the_others_are_told_why(web, phone):
    everyone = ana, cheat = phone("Ana"), phone("Bogdan")

    def tamper(socket):
        relay = socket.connect_to_server()

        def pass_on(text):
            message = json.loads(text)
            body = message.get("body", {})
            step = body.get("round"), body.get("type")
            if step == (1, "reveal"):
                body["answers"][1] = words("oras", letter)[0]
            elif step in {(2, "seal"), (3, "reveal")}:
                message["body"] = {"type": "tick", "at": 2**50}
            relay.send(json.dumps(message))

        socket.on_message(pass_on)

    cheat.page.route_web_socket("**/socket/", tamper)
    start_game(*everyone)
    for number, waiting, verdict in [
        (1, None, "răspunsurile nu se potrivesc cu sigiliul"),
        (2, "Sigilăm răspunsurile", "sigiliul n-a sosit la timp"),
        (3, "Deschidem sigiliile", "sigiliul n-a fost deschis la timp"),
    ]:
        letter = open_round(web, everyone, number)
        write_different_countries(everyone, letter)
        stop_round(web, ana)
        if waiting:
            cheat.sees(waiting)
            expect(cheat.page.locator(".flash")).not_to_contain_text("Ana")
            web.skip(SEAL_S)
        ana.sees(f"Bogdan: {verdict}")
        assert ana.scores() == cheat.scores() == {"Ana": 20 * number, "Bogdan": 0}
        web.skip(30)
    cheat.sees("Ana câștigă!")


@pytest.mark.skipif(
    not shutil.which("redis-server") and not os.environ.get("CI"), reason="needs redis-server"
)
@pytest.mark.slow
def test_a_room_spans_two_web_processes_and_outlives_one(tmp_path, phone):
    with (
        services.Redis() as redis,
        Web(tmp_path, REDIS_URL=redis.url) as one,
        Web(tmp_path, **one.settings) as other,
    ):
        one.skip(other.now - one.now)
        everyone = ana, bogdan = phone("Ana", one.url), phone("Bogdan", other.url)
        start_game(*everyone)
        write_different_countries(everyone, open_round(one, everyone, 1))
        expect(ana.page.locator(".progress")).to_contain_text("Bogdan 1/7")
        stop_round(one, ana)
        assert ana.scores() == bogdan.scores() == {"Ana": 10, "Bogdan": 10}

        one.kill()
        other.skip(one.now - other.now)

        def ana_is_logged_as_dropped():
            bogdan.page.reload()  # a dead relay is noticed at the room's next entry
            bogdan.sees("conectat")
            return bogdan.page.locator(".roster .away").count()

        wait_for(ana_is_logged_as_dropped)
        other.skip(60)
        bogdan.is_writing(2)
