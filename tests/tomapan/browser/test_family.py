import pytest
from playwright.sync_api import expect

from tests.browser import needs_browser
from tests.tomapan.browser.phones import all_press, open_round, stop_round, words

pytestmark = [needs_browser, pytest.mark.slow]
MARKUP = "<img src=x> de acasă"
COUNT_CUES = """
window.cues = { notes: 0, buzzes: 0 };
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { cues.notes++; start.call(this, at); };
navigator.vibrate = () => ++cues.buzzes;
"""


def add_category(host, name):
    host.page.get_by_label("Categoria ta (cel mult 20 de caractere)").fill(name)
    host.press("Adaugă")


def finish_game(web, everyone, *, first_round):
    for number in range(first_round, 4):
        open_round(web, everyone, number)
        stop_round(web, everyone[0])
        totals = everyone[0].scores()
        all_press(everyone, "Runda următoare" if number < 3 else "Vezi podiumul")
    return totals


def test_a_family_plays_its_own_categories_with_a_challenge_and_a_computer(web, phone):
    everyone = ana, bogdan = phone("Ana"), phone("Bogdan")
    for each in everyone:
        each.page.add_init_script(COUNT_CUES)
    bogdan.join(ana.make_room())
    ana.choose("3", "Scurt")
    ana.unfold("Alege sau adaugă categorii", "Litere", "Jucători virtuali")
    ana.tick("Film")
    ana.tick("Oraș", "Animal", "Nume", on=False)
    add_category(ana, " ?! ")
    ana.sees("Scrie un nume cu litere sau cifre")
    for name in (" mancare", "FILM", MARKUP):
        add_category(ana, name)
    ana.tick("A", on=False)
    ana.tick("Z")
    ana.press("+ Greu")
    ana.tick("Sunet")
    bogdan.tick("Vibrații", on=False)
    bogdan.sees(f"Țară · Mâncare · FILM · {MARKUP}Fără literele: ACu literele grele: Z")
    bogdan.sees("Robi 🤖Greu")
    ana.is_accessible()
    ana.tick("Z", on=False)
    ana.press("Începe jocul")

    letter = open_round(web, everyone, 1)
    heard = ana.page.evaluate("cues")
    country = words("tara", letter)[0]
    ana.write(tara=country, **{"own-0": f"{letter}iatra", "own-1": f"{letter}ozna"})
    bogdan.write(**{"own-0": f"{letter}IATRĂ", "own-1": f"{letter}qqq"})
    expect(bogdan.page.get_by_label(MARKUP)).to_have_value(f"{letter}qqq")
    bogdan.is_accessible()
    bogdan.press("STOP")
    ana.sees("Bogdan a zis STOP!")
    assert all(count > heard[cue] > 0 for cue, count in ana.page.evaluate("cues").items())
    assert bogdan.page.evaluate("cues") == {"notes": 0, "buzzes": 0}
    web.skip(10)

    before = bogdan.scores()
    assert before["Bogdan"] == 15
    assert before["Robi 🤖"] >= 25
    expect(bogdan.page.locator(".ideas dt").first).to_have_text("Țară")
    expect(ana.page.locator(".ideas dt", has_text="Țară")).to_have_count(0)
    ana.press(f"{letter}qqq")
    ana.is_accessible()
    ana.press("Contestă")
    bogdan.sees("Răspunsurile contestate merg la vot")
    bogdan.page.locator("tr", has_text="Ana").get_by_role("button", name=country).click()
    bogdan.press("Contestă")
    bogdan.sees("Contestații rămase: 6")
    bogdan.press("👏")
    expect(ana.page.locator(".bubbles")).to_contain_text("👏 Bogdan")
    all_press(everyone, "La vot")
    bogdan.sees("contestat de Bogdan · e în dicționar")
    bogdan.is_accessible()
    for each in everyone:  # with nobody else to ask, both vote on both
        for word, vote in ((f"{letter}qqq", "Nu se pune"), (country, "Se pune")):
            ballot = each.page.get_by_role("group", name=word, exact=True)
            ballot.get_by_role("button", name=vote, exact=True).click()
    for each in everyone:
        assert each.scores() == before | {"Ana": before["Ana"] + 10, "Bogdan": 5}
    expect(bogdan.page.locator("main img")).to_have_count(0)
    expect(bogdan.page.locator(".tappable")).to_have_count(0)
    all_press(everyone, "Runda următoare")

    first = finish_game(web, everyone, first_round=2)
    ana.press("Revanșa")
    second = finish_game(web, everyone, first_round=1)
    bogdan.sees("Scorul după 2 jocuri")
    assert bogdan.scores() == {name: first[name] + second[name] for name in first}
    bogdan.is_accessible()


def test_reading_the_rules_or_wandering_off_does_not_cost_a_seat(web, phone):
    ana, bogdan, corina = map(phone, ("Ana", "Bogdan", "Corina"))
    code = ana.make_room()
    for guest in (bogdan, corina):
        guest.join(code)
    bogdan.page.get_by_role("link", name="Reguli").click()
    rules = bogdan.page.get_by_role("dialog")
    expect(rules).to_contain_text("Amsterdm")
    rules.get_by_role("link", name="Sfaturi").click()
    bogdan.is_accessible()
    bogdan.press("Înapoi în cameră")
    bogdan.page.get_by_role("link", name="Reguli").click()

    way_back = corina.page.get_by_role("link", name=f"Înapoi în camera {code}")
    for path in ("rules/", "computer/", "daily/", "nowhere/", ""):
        corina.visit(f"/tomapan/{path}")
        expect(way_back).to_be_visible()
    corina.is_accessible()
    expect(ana.page.locator(".roster .away")).to_contain_text("Corina")
    web.skip(20)
    expect(ana.page.locator(".dock .warning")).to_have_text("Dacă începi acum, joci fără: Corina")
    ana.is_accessible()
    ana.press("Începe jocul")
    expect(rules).to_be_hidden()
    way_back.click()
    for each in (bogdan, corina):
        expect(each.field("tara")).to_be_attached()

    open_round(web, [corina], 1)
    corina.page.get_by_text(f"Camera {code}").click()
    corina.press("Ieși din cameră")
    corina.page.get_by_role("link", name="Tomapan").click()
    corina.sees("Fă o cameră")
    expect(way_back).to_be_hidden()
