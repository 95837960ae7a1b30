"""The buttons that open the map, and who gets in."""

import pytest

from bot import identity
from miniapp import pace
from miniapp.live import hub
from tests.cast import SEVILLA, labels, said
from tests.miniapp.pages import ROOT, map_button


def test_each_player_gets_a_button_and_the_round_links_to_another(maps, friends):
    friends.start_guessing()
    for player in (friends.ana, friends.beto, friends.carla):
        assert map_button(player.private).web_app == f"{ROOT}/topos/map/?key=g{friends.game.pk}"
    assert not said(friends.dani.private, "mapa, con la foto")
    for message in (friends.said("Ronda 1 de")[0], friends.said("Intentos abiertos")[0]):
        assert "🗺 Abrir el mapa" in labels(message)

    friends.dani.open_link(map_button(friends.group).url)
    watching = maps.open(friends.dani)
    assert (watching.board["playing"], watching.round["you"]) == (False, None)
    assert "quienes juegan" in watching.guess(SEVILLA)
    assert watching.photo(watching.round["id"]).status_code == 200


def test_with_a_main_mini_app_a_member_who_never_wrote_opens_it_from_the_group(
    maps, stage, friends
):
    telegram = stage.telegram
    telegram.set_main_web_app(f"{ROOT}/topos/map/")
    identity.remember(
        telegram_id=telegram.bot.id, username=telegram.username, has_main_web_app=True
    )
    quiet = stage.user("Quim", started=False)
    stage.held = True
    friends.group.add(quiet)
    telegram.take_updates()  # as if he had been there before the bot
    stage.held = False
    friends.start()
    assert maps.open(quiet, map_button(friends.group)).round["number"] == 1


def test_opened_from_the_bots_profile_it_finds_the_game(maps, friends):
    assert maps.connect(maps.signed(friends.ana), "").refusal == "no_game"
    friends.start()
    assert maps.connect(maps.signed(friends.ana), "").board["playing"]


def test_ayuda_mentions_the_map(maps, friends):
    friends.beto.say(friends.group, "/ayuda")
    assert "«Abrir el mapa»" in friends.group.last.text


def test_a_bot_with_no_public_address_offers_no_map(friends):
    friends.beto.say(friends.group, "/ayuda")
    assert "Abrir el mapa" not in friends.group.last.text
    friends.start_guessing()
    for chat in (friends.group, friends.ana.private):
        assert not [text for m in chat.bot_messages for text in labels(m) if "mapa" in text]
    friends.ana.start(f"map_g{friends.game.pk}")
    assert "no abre ningún mapa" in friends.ana.private.last.text


def test_someone_practising_alone_has_the_map_to_themselves(maps, friends):
    friends.ana.say(friends.ana.private, "/practicar")
    page = maps.open(friends.ana)
    assert page.photo(page.round["id"]).content.startswith(b"\xff\xd8")
    assert maps.connect(maps.signed(friends.beto), page.key).refusal == "not_a_member"


def test_forged_foreign_and_strangers_data_get_a_reason_and_nothing_else(maps, stage, friends):
    friends.start()
    key, round_id, own = f"g{friends.game.pk}", friends.game.round.pk, maps.signed(friends.ana)
    for launch, named, reason, status in [
        ("", key, "forged", 401),
        (own.replace(str(friends.ana.id), str(friends.beto.id)), key, "forged", 401),
        (maps.signed(friends.ana, token="99:another-bot"), key, "forged", 401),
        (maps.signed(stage.user("Zoe")), key, "not_a_member", 403),
        (own, "g999999", "not_a_member", 403),
        (own, "nonsense", "not_a_member", 403),
    ]:
        page = maps.connect(launch, named)
        assert [(frame["type"], frame["reason"]) for frame in page.frames] == [("refused", reason)]
        photo = page.photo(round_id)
        assert (photo.status_code, photo.content) == (status, b'{"reason": "%b"}' % reason.encode())


def test_a_stranger_is_refused_even_while_telegram_will_not_say_who_they_are(maps, stage, friends):
    friends.start()
    key = f"g{friends.game.pk}"
    stage.telegram.fail_next("getChatMember", status=500)
    assert maps.connect(maps.signed(stage.user("Zoe")), key).refusal == "not_a_member"
    assert stage.telegram.calls[-1].status == 500


def test_launch_data_expires_even_on_an_open_page(maps, stage, friends):
    friends.start()
    page = maps.open(friends.ana)
    stage.wait(6 * 3600 + 1)
    assert page.ask("ping")["reason"] == "expired"
    assert maps.connect(page.launch, page.key).refusal == "expired"
    assert maps.open(friends.ana).board["phase"] == "finished"


def test_someone_who_leaves_the_group_loses_the_page(maps, friends):
    friends.start_guessing()
    page = maps.open(friends.beto)
    friends.group.remove(friends.beto)
    maps.look()
    assert page.refusal == "not_a_member"
    assert page.photo(friends.game.round.pk).status_code == 403


def test_another_groups_photo_cannot_be_had_through_ones_own_game(maps, friends):
    friends.start()
    friends.ana.say(friends.ana.private, "/practicar")
    alone = maps.open(friends.ana)
    assert maps.open(friends.beto).photo(alone.round["id"]).status_code == 404


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"type": "guess", "id": 1, "round": 1, "lat": 91, "lon": 0}',
        '{"type": "guess", "id": 1e99, "round": 1, "lat": 0, "lon": 0}',
        '{"type": "hello", "launch": ""}',
    ],
)
def test_a_malformed_request_ends_the_socket(maps, friends, text):
    friends.start()
    assert maps.open(friends.ana).send(text)["reason"] == "malformed"


def test_one_person_is_slowed_down_over_all_their_pages_and_nobody_else_is(maps, stage, friends):
    friends.start()
    page = maps.open(friends.ana)
    answers = []
    while not page.refusal and len(answers) <= pace.BURST:
        answers.append(page.ask("ping"))
    assert page.refusal == maps.open(friends.ana).refusal == "too_fast"
    assert page.photo(friends.game.round.pk).status_code == 429
    assert not maps.open(friends.beto).refusal
    stage.wait(2)
    assert not maps.open(friends.ana).refusal


def test_too_many_pages_close_the_oldest(maps, friends):
    friends.start()
    first, *rest = [maps.open(friends.ana) for _ in range(hub.PAGES_PER_PERSON + 1)]
    assert (first.refusal, {page.refusal for page in rest}) == ("replaced", {None})


def test_only_telegram_may_frame_the_page_and_only_tiles_come_from_elsewhere(client, settings):
    settings.MAP_TILES_URL = "https://{s}.tiles.test/{z}/{x}/{y}.png"
    response = client.get("/topos/map/")
    policy = dict(rule.split(" ", 1) for rule in response["Content-Security-Policy"].split("; "))
    assert "X-Frame-Options" not in response
    assert all(site.endswith(".telegram.org") for site in policy["frame-ancestors"].split())
    assert policy["default-src"] == "'self'"
    assert policy["img-src"] == "'self' blob: data: https://*.tiles.test"
