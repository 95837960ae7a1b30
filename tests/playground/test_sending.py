import pytest

from tests.playground.helpers import jpeg, keyboard


def test_text_is_measured_in_utf16_units_after_parsing(bot, group):
    assert len(bot.say(group, f"<b>{'📍' * 2048}</b>", parse_mode="HTML").text) == 2048
    refusal = bot.refusal("sendMessage", chat_id=group.id, text="📍" * 2048 + "a")
    assert refusal == "400 Bad Request: message is too long"


@pytest.mark.parametrize(
    ("params", "problem"),
    [
        ({"text": None}, "message text is empty"),
        ({"text": " <b>\n</b>", "parse_mode": "HTML"}, "message text is empty"),
        ({"parse_mode": "BBCode"}, "unsupported parse_mode"),
        ({"chat_id": None}, "chat_id is empty"),
        ({"chat_id": -5}, "chat not found"),
        ({"chat_id": "@nobody"}, "chat not found"),
        ({"message_thread_id": 1}, "message thread not found"),
        ({"reply_parameters": {"message_id": 99}}, "message to be replied not found"),
        ({"reply_markup": keyboard(Sí="ñ" * 32 + "a")}, "BUTTON_DATA_INVALID"),
        ({"reply_markup": keyboard(Sí="")}, "can't parse inline keyboard button: Text buttons"),
        ({"reply_markup": "{"}, "can't parse parameters"),
        (
            {"reply_markup": {"inline_keyboard": [[{"text": "a", "url": "http://localhost:1"}]]}},
            "inline keyboard button URL",
        ),
        (
            {"reply_markup": {"keyboard": [[{"text": "a", "request_location": True}]]}},
            "location can be requested in private chats only",
        ),
    ],
)
def test_a_bad_message_is_refused_and_leaves_no_trace(bot, group, params, problem):
    refusal = bot.refusal("sendMessage", **{"chat_id": group.id, "text": "Hola"} | params)
    assert refusal.startswith(f"400 Bad Request: {problem}")
    assert group.bot_messages == []


def test_callback_data_may_fill_64_bytes(bot, group):
    assert bot.say(group, reply_markup=keyboard(Sí="ñ" * 32)).buttons[0].data == "ñ" * 32


def test_a_reply_may_go_without_its_missing_message(bot, group):
    reply = {"message_id": 99, "allow_sending_without_reply": True}
    assert bot.say(group, reply_parameters=reply).reply_to is None


def test_the_bot_reaches_a_person_only_between_start_and_block(bot, ana):
    hello = {"chat_id": ana.id, "text": "Hola"}
    assert bot.refusal("sendMessage", **hello).endswith("can't initiate conversation with a user")
    ana.start()
    assert bot.say(ana.private).text == "Hola"
    ana.block()
    assert bot.refusal("sendMessage", **hello) == "403 Forbidden: bot was blocked by the user"
    ana.unblock()
    assert bot.say(ana.private, "Otra vez").text == "Otra vez"


def test_a_bot_that_was_kicked_or_left_cannot_write(bot, group):
    hello = {"chat_id": group.id, "text": "Hola"}
    group.remove_bot()
    refusal = bot.refusal("sendMessage", **hello)
    assert refusal == "403 Forbidden: bot was kicked from the supergroup chat"
    group.add_bot()
    bot.call("leaveChat", chat_id=group.id)
    refusal = bot.refusal("sendMessage", **hello)
    assert refusal == "403 Forbidden: bot is not a member of the supergroup chat"


def test_a_message_goes_to_its_topic_or_to_that_of_the_message_it_answers(telegram, bot, ana):
    forum = telegram.group("Foro", owner=ana, forum=True)
    forum.add_bot()
    games = forum.topic("Juegos")
    first = bot.say(forum, message_thread_id=games)
    assert first.thread == bot.say(forum, reply_parameters={"message_id": first.id}).thread == games
    assert bot.say(forum).thread is None


@pytest.mark.parametrize(
    ("params", "problem"),
    [
        ({"photo": jpeg(9_500, 501)}, "PHOTO_INVALID_DIMENSIONS"),
        ({"photo": jpeg(201, 10)}, "PHOTO_INVALID_DIMENSIONS"),
        ({"photo": b"not a picture"}, "IMAGE_PROCESS_FAILED"),
        ({"photo": b""}, "file must be non-empty"),
        ({"photo": jpeg().ljust(10 * 2**20 + 1)}, "too big for a photo"),
        ({"photo": jpeg(), "caption": "a" * 1025}, "message caption is too long"),
        ({"photo": "unknown"}, "wrong file identifier"),
        ({}, "there is no photo in the request"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_photo_outside_the_limits_is_refused(bot, group, params, problem):
    assert problem in bot.refusal("sendPhoto", chat_id=group.id, **params)


def test_a_photo_can_be_sent_again_by_its_id_but_not_as_a_document(bot, group):
    file_id = bot.call("sendPhoto", chat_id=group.id, photo=jpeg(200, 10))["photo"][0]["file_id"]
    bot.call("sendPhoto", chat_id=group.id, photo=file_id, caption="a" * 1024)
    assert [message.data for message in group.bot_messages] == [jpeg(200, 10)] * 2
    assert "can't use file" in bot.refusal("sendDocument", chat_id=group.id, document=file_id)


def test_a_venue_shows_its_title_and_address_and_must_be_on_earth(bot, group):
    venue = {"chat_id": group.id, "title": "Madrid", "address": "España", "longitude": -3.7}
    bot.call("sendVenue", latitude=40.4, **venue)
    assert (group.last.text, group.last.lat, group.last.lon) == ("Madrid\nEspaña", 40.4, -3.7)
    assert "wrong venue location" in bot.refusal("sendVenue", latitude=91, **venue)
