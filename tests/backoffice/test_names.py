"""Searching, sorting and telling apart people and groups."""

import re

import pytest

from bot.models import Group, Player
from tests.backoffice.people import staff, url, words
from tests.backoffice.test_reports import table


@pytest.fixture
def root(db):
    return staff("Íñigo", superuser=True)


def in_order(page, *names):
    places = [page.index(name) for name in names]
    return places == sorted(places)


def test_members_are_found_and_sorted_whatever_their_case_and_accents(friends, desk):
    for name in ("Ángela", "zoe", "élia", "Яна"):
        friends.newcomer(name)
    for typed in ("angela", "ángela", "ÁNGELA", " Ange"):
        page = words(desk.get("members", q=typed))
        assert ("Ángela" in page, "Beto" in page) == (True, False), typed
    assert "Яна" in words(desk.get("members", q="яна"))
    assert in_order(words(desk.get("members")), "Ángela", "Beto", "Dani", "élia", "zoe")


def test_groups_are_found_and_sorted_on_every_page(friends, stage, desk, root, settings):
    friends.group.rename("Córdoba")
    friends.open_lobby()
    desk.post("bar", Player.objects.get(name="Dani").pk, barred="yes")
    for title in ("Zamora", "ávila"):
        stage.group(title, friends.beto)
    settings.APPROVE_GROUPS = True
    stage.group("Córdoba la llana", friends.beto)

    for name in ("index", "games", "audit", "approvals"):
        page = words(root.get(url(name), {"q": "cordoba"}))
        assert ("Córdoba" in page, "Zamora" in page) == (True, False), name
    for name in ("index", "reports"):
        assert in_order(words(root.get(url(name))), "ávila", "Córdoba", "Zamora"), name


def test_the_log_and_the_accounts_find_people_too(friends, desk, root):
    friends.ana.rename("Ángela")
    friends.ana.say(friends.group, "hola")
    dani = Player.objects.get(name="Dani")
    desk.post("bar", dani.pk, barred="yes")
    root.post(url("bar", desk.group.pk, dani.pk), {"barred": "no"}, follow=True)
    by_angela, by_inigo = (words(root.get(url("audit"), {"q": q})) for q in ("angela", "inigo"))
    assert ("Ángela Vetó" in by_angela, "Ángela Vetó" in by_inigo) == (True, False)
    assert "Amigos Dani" in by_inigo
    assert "Superusuario" in words(root.get(url("auth_user_changelist"), {"q": "inigo"}))


def test_a_search_that_finds_nothing_says_so(friends, desk, root):
    pages = [url(name) for name in ("index", "games", "audit", "approvals", "auth_user_changelist")]
    for page in [*pages, url("members", desk.group.pk)]:
        response = root.get(page, {"q": "<nadie>"})
        assert "Nada coincide con «<nadie>»" in words(response), page


def test_an_empty_list_has_its_own_words(root):
    assert "Aquí no hay partidas." in words(root.get(url("games")))
    assert "Aquí no hay grupos en espera." in words(root.get(url("approvals")))


def test_namesakes_are_told_apart_alike_in_the_list_and_the_log(friends, desk):
    friends.start_guessing()
    friends.finish_game()
    twin = friends.newcomer("Beto")
    first, second = Player.objects.filter(name="Beto").order_by("pk")
    page = desk.post("bar", second.pk, barred="yes")
    assert f"Beto #{second.pk} No puede enviar fotos 0 partidas" in words(page)
    assert f"Beto #{first.pk} 1 partida" in words(page)
    assert re.findall(r"tg://user\?id=(\d+)", page.text) == [str(twin.id), str(friends.beto.id)]
    assert f"Ana Vetó a un miembro Beto #{second.pk}" in words(desk.get("history"))


def test_namesake_groups_and_players_are_told_apart_in_the_reports(veterans, root):
    twin = Group.objects.create(chat_id=-5, title=veterans.title)
    Player.objects.filter(name="=SUM(A1)").update(name="Búho")
    for name in ("index", "reports", "games"):
        assert f"Peña <b> #{veterans.pk}" in words(root.get(url(name))), name
    assert f"Peña <b> #{twin.pk}" in words(root.get(url("index")))
    players = [row["Jugador"] for row in table(root, "standings")]
    assert len(set(players)) == len(players)
