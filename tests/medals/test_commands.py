import pytest
from django.utils import translation

from bot.models import Group, Player
from medals.catalogue import MEDALS
from medals.models import MedalGrant
from rankings.privacy import document
from tests.cast import double_tap, labels
from tests.medals.script import game, shown
from tests.rankings.asking import ask


@pytest.fixture
def veterans(friends, club):
    """Ana has hit seven times, Beto once, and Carla has never guessed."""
    club.finish(game(*[shown(4)] * 6, shown(50, 60)))
    return friends


def line(message, name):
    (found,) = [each for each in message.text.splitlines() if name in each]
    return found.replace("\N{NO-BREAK SPACE}", " ")


def test_medallas_pages_by_category_with_progress_and_shares(veterans):
    page = ask(veterans.ana, veterans.group, "/medallas")
    assert "Medallas de Ana" in page.text
    assert line(page, "Primeros pasos") == "Primeros pasos · 4/6 📍🎒🎯🏆"
    assert len(page.buttons) == 12

    veterans.ana.press(page, "Precisión")
    assert line(page, "Sabueso") == "▫️ 🐕 Sabueso 7/10 · nadie la tiene"
    assert line(page, "Caliente") == "✅⭐ 🔥 Caliente, caliente · 50 % del grupo"
    assert "• Precisión" in labels(page)

    veterans.beto.press(page, "Precisión")
    assert "Beto" in page.text
    assert "Sabueso 1/10" in page.text
    assert line(page, "Caliente").startswith("✅ 🔥")


def test_every_page_opens_before_any_game(friends):
    page = ask(friends.carla, friends.group, "/medallas")
    assert f"0/{len(MEDALS)}" in page.text
    assert "Aún no hay ninguna" in page.text
    seen = ""
    for label in labels(page)[:-1]:
        friends.carla.press(page, label)
        seen += page.text
    assert seen.count("???") == sum(medal.hidden for medal in MEDALS)
    assert "Cazatopos 0/10" in seen
    assert "El primer millón 0/1.000.000" in seen
    assert all((medal.label in seen) != medal.hidden for medal in MEDALS)


def test_a_hidden_medal_shows_to_all_once_someone_has_it(friends, club):
    club.finish(game(shown(None, 120)))
    page = ask(friends.ana, friends.group, "/medallas")
    friends.ana.press(page, "Precisión")
    assert line(page, "Por un pelo") == "▫️ 🤏 Por un pelo · 25 % del grupo"
    assert "???" not in page.text


def test_in_private_buttons_pick_the_group(veterans, stage):
    ana = veterans.ana
    stage.group("Work <3", ana)
    Group.objects.filter(title="Work <3").update(language="en")
    page = ask(ana, ana.private, "/medallas")
    assert sorted(labels(page)) == ["Amigos", "Work <3"]
    ana.press(page, "Work")
    assert page.text.startswith(f"«Work <3»\n🎖 Ana's medals · 0/{len(MEDALS)}")

    page = ask(ana, ana.private, "/vitrina")
    ana.press(page, "Amigos")
    assert "Tu vitrina · 0/3" in page.text


def test_someone_with_no_group_or_no_medals_is_told_what_to_do(friends, stage):
    stranger = stage.user("Zoe")
    assert "grupo" in ask(stranger, stranger.private, "/medallas").text
    assert "Aún no tienes" in ask(friends.ana, friends.ana.private, "/vitrina").text
    assert "privado" in ask(friends.ana, friends.group, "/vitrina").text


def test_vitrina_puts_up_to_three_on_the_profile(veterans):
    ana = veterans.ana
    page = ask(ana, ana.private, "/vitrina")
    assert "vacía" in ana.press(page, "Quitar una").text
    double_tap(ana, page, "Pleno")
    assert "1/3" in page.text
    ana.press(page, "Más ›")
    for name in ("Chincheta", "Toc, toc"):
        ana.press(page, name)
    assert "3/3" in page.text
    assert "Quita una primero" in ana.press(page, "Sales en la foto").text
    profile = ask(veterans.beto, veterans.group, "/perfil Ana")
    assert line(profile, "Vitrina") == "🎖 Vitrina: 💎 Pleno · 📍 Chincheta puesta · 🚪 Toc, toc"

    double_tap(ana, page, "Quitar una")
    double_tap(ana, page, "✖️ 📍")
    assert "2/3" in page.text
    ana.press(page, "Deshacer")
    assert "3/3" in page.text
    ana.press(page, "Quitar una")
    ana.press(page, "✖️ 📍")
    ana.press(page, "Sales en la foto")
    assert "Pleno · 🤳 Sales en la foto · 🚪" in ask(ana, ana.private, "/perfil").text


def test_a_repeated_press_is_harmless_and_a_stale_one_is_refused(veterans, club, stage):
    carla, here = veterans.carla, club.group.pk
    stage.group("Otros", veterans.ana)
    elsewhere = Group.objects.get(title="Otros").pk
    page = ask(carla, carla.private, "/vitrina")
    for _ in range(2):
        carla.press_data(page, f"show:{here}:99:first_game:1")
    for stale in (f"show:{here}:0:first_hit:1", f"medals:{here}:gone", f"medals:{elsewhere}:all"):
        assert "ya no" in carla.press_data(page, stale).text
    assert MedalGrant.objects.exclude(showcase_slot=None).get().key == "first_game"


def test_a_medal_that_left_the_catalogue_is_unseen_and_frees_its_slot(veterans):
    carla = veterans.carla
    MedalGrant.objects.filter(key="first_hit", first=True).update(
        player=Player.objects.get(name="Carla"), key="retired", showcase_slot=0
    )
    page = ask(carla, carla.private, "/vitrina")
    carla.press(page, "Primer día")
    assert "1/3" in page.text
    assert f"1/{len(MEDALS)}" in ask(carla, carla.private, "/medallas").text


def test_the_export_lists_a_players_medals(veterans, club, stage):
    (group,) = document.describe(Player.objects.get(name="Carla"), now=stage.clock.now)["groups"]
    assert group["medals"] == [
        {
            "key": "first_game",
            "name": "Primer día",
            "earned_at": club.group.games.get().ended_at,
            "first_in_group": False,
            "in_showcase": False,
        }
    ]


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_rules_page_lists_the_visible_medals_only(client, db, language):
    page = client.get("/topos/", {"lang": language}).text
    with translation.override(language):
        assert all((f"</span> {medal.name}</dt>" in page) != medal.hidden for medal in MEDALS)
