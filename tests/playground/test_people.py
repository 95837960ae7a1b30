from io import BytesIO

import pytest
from PIL import Image

from tests.playground.helpers import TOKEN, jpeg, keyboard


def test_a_bot_that_is_no_administrator_hears_only_what_is_meant_for_it(bot, group, ana):
    group.set_bot_rights(admin=False)
    question = bot.say(group)
    bot.updates()
    ana.pin(group, 1, 2)
    ana.say(group, "Escribe /jugar")
    ana.say(group, "/jugar@other_bot")
    ana.say(group, "/jugar")
    ana.say(group, "/jugar@Topos_Bot")
    ana.say(group, "Sí", reply_to=question)
    group.rename("Espías")
    heard = [message.get("text") or message["new_chat_title"] for _, message in bot.updates()]
    assert heard == ["/jugar", "/jugar@Topos_Bot", "Sí", "Espías"]


def test_a_bot_hears_of_its_removal_and_nothing_after(bot, group, ana):
    group.remove_bot()
    ana.say(group, "/jugar")
    (_, left), (_, change) = bot.updates()
    assert left["left_chat_member"]["is_bot"]
    assert change["new_chat_member"]["status"] == "kicked"


def test_changes_of_members_come_only_when_named_and_only_to_an_administrator(bot, group, beto):
    group.promote(beto)
    assert bot.updates(allowed_updates=["chat_member"]) == []
    group.demote(beto)
    beto.say(group, "Not asked for")
    group.set_bot_rights(admin=False)
    group.remove(beto)
    [(kind, change)] = bot.updates()
    assert (kind, change["new_chat_member"]["status"]) == ("chat_member", "member")
    assert bot.call("getChatMember", chat_id=group.id, user_id=beto.id)["status"] == "left"


@pytest.mark.parametrize("order", [("to", "from", "joined"), ("joined", "from", "to")])
def test_an_upgrade_arrives_in_the_order_given_and_retires_the_old_id(telegram, bot, ana, order):
    group = telegram.group("Amigos", owner=ana, supergroup=False)
    group.add_bot()
    old_id, hello = group.id, bot.say(group)
    bot.updates()
    group.upgrade(order=order)
    heard = dict(zip(order, (content for _, content in bot.updates()), strict=True))
    assert (heard["to"]["chat"]["id"], heard["to"]["migrate_to_chat_id"]) == (old_id, group.id)
    assert (heard["from"]["chat"]["id"], heard["from"]["migrate_from_chat_id"]) == (
        group.id,
        old_id,
    )
    assert heard["joined"]["new_chat_member"]["status"] == "administrator"
    refused = bot.post("sendMessage", chat_id=old_id, text="Hola").json()
    assert refused["parameters"] == {"migrate_to_chat_id": group.id}
    assert group.last is hello


def test_an_anonymous_administrator_speaks_as_the_group(bot, group, ana):
    ana.say(group, "/jugar", anonymous=True)
    [(_, message)] = bot.updates()
    assert message["sender_chat"]["id"] == group.id
    assert message["from"]["username"] == "GroupAnonymousBot"
    assert message["entities"] == [{"type": "bot_command", "offset": 0, "length": 6}]


def test_a_reply_outside_a_forum_has_a_thread_id_but_is_no_topic_message(bot, group, ana, beto):
    first = ana.say(group, "Hola")
    beto.say(group, "Dos", reply_to=ana.say(group, "Uno", reply_to=first))
    _, reply = bot.updates()[-1]
    assert reply["message_thread_id"] == first.id
    assert "is_topic_message" not in reply


def test_a_live_location_moves_by_edits(bot, group, ana):
    ana.edit(ana.pin(group, 1, 2, live=True, date=1234), lat=0)
    (_, first), (kind, moved) = bot.updates()
    assert (first["location"]["latitude"], first["date"]) == (1, 1234)
    assert kind == "edited_message"
    assert moved["location"] == {"latitude": 0, "longitude": 2, "live_period": 900}


def test_a_file_keeps_its_bytes_but_a_photo_loses_its_size_and_metadata(bot, http, ana):
    exif = Image.Exif()
    exif[0x010F] = "Camera"
    original = jpeg(2000, 1000, exif=exif)
    ana.send_file(ana.private, original)
    ana.send_photo(ana.private, original)
    (_, file), (_, photo) = bot.updates()

    def download(attachment):
        path = bot.call("getFile", file_id=attachment["file_id"])["file_path"]
        return http.get(f"/file/bot{TOKEN}/{path}").content

    assert download(file["document"]) == original
    compressed = Image.open(BytesIO(download(photo["photo"][-1])))
    assert (compressed.size, dict(compressed.getexif())) == ((1280, 640), {})


def test_a_file_over_20_mb_cannot_be_fetched(bot, ana):
    fits, huge = (ana.send_file(ana.private, b"x", size=20 * 2**20 + extra) for extra in (0, 1))
    assert bot.call("getFile", file_id=fits.file_id)["file_size"] == 20 * 2**20
    assert bot.refusal("getFile", file_id=huge.file_id) == "400 Bad Request: file is too big"


def test_people_cannot_do_what_the_apps_would_not_let_them(telegram, bot, group, ana, beto):
    with pytest.raises(ValueError, match="Carla is not in Amigos"):
        telegram.user("Carla").say(group, "Hola")
    with pytest.raises(ValueError, match="Only an administrator"):
        beto.say(group, "Hola", anonymous=True)
    with pytest.raises(ValueError, match="No button"):
        ana.press(bot.say(group), "Unirme")
    with pytest.raises(ValueError, match="Not a link"):
        ana.open_link("https://t.me/other_bot?start=x")
    ana.block()
    with pytest.raises(ValueError, match="has blocked"):
        ana.say(ana.private, "Hola")


def test_a_transcript_reads_like_the_chat(telegram, bot, group, ana):
    pin = ana.pin(group, 40.4, -3.7)
    eyes = [{"type": "emoji", "emoji": "👀"}]
    bot.call("setMessageReaction", chat_id=group.id, message_id=pin.id, reaction=eyes)
    bot.say(group, "Sala\nAna", reply_markup=keyboard(Unirme="j", Salir="s"))
    assert pin.sender is ana
    assert group.last.sender is telegram.bot
    assert group.transcript().splitlines() == [
        "#1 * Topos joined",
        "#2 Ana: (location 40.4, -3.7) <👀>",
        "#3 Topos: Sala",
        "    Ana",
        "    [Unirme] [Salir]",
    ]
