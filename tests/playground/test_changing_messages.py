import pytest

from tests.playground.helpers import jpeg, keyboard


def about(message, **params):
    return {"chat_id": message.chat_id, "message_id": message.id} | params


def emoji(*reactions):
    return [{"type": "emoji", "emoji": reaction} for reaction in reactions]


def test_an_edit_must_change_the_text_the_markup_or_the_buttons(bot, group):
    lobby = bot.say(group, "Sala", reply_markup=keyboard(Unirme="j"))
    same = about(lobby, text="Sala ", reply_markup=keyboard(Unirme="j"))
    assert "message is not modified" in bot.refusal("editMessageText", **same)
    bot.call("editMessageText", **same | {"text": "<b>Sala</b>", "parse_mode": "HTML"})
    bot.call("editMessageReplyMarkup", **about(lobby, reply_markup=keyboard(Salir="s")))
    assert (lobby.edits, [button.text for button in lobby.buttons]) == (2, ["Salir"])


def test_an_edit_that_leaves_out_the_buttons_removes_them(bot, group):
    lobby = bot.say(group, "Sala", reply_markup=keyboard(Unirme="j"))
    bot.call("editMessageText", **about(lobby, text="Sala"))
    assert lobby.buttons == []


def test_only_the_bots_own_live_message_of_the_right_kind_can_be_edited(bot, group, ana):
    text = bot.say(group)
    bot.call("sendPhoto", chat_id=group.id, photo=jpeg())
    photo, hers = group.last, ana.say(group, "Hola")
    assert "no text in the message" in bot.refusal("editMessageText", **about(photo, text="a"))
    assert "no caption" in bot.refusal("editMessageCaption", **about(text, caption="a"))
    assert "can't be edited" in bot.refusal("editMessageText", **about(hers, text="a"))
    assert "TOO_LONG" in bot.refusal("editMessageText", **about(text, text="a" * 4097))
    assert "TOO_LONG" in bot.refusal("editMessageCaption", **about(photo, caption="a" * 1025))
    bot.call("deleteMessage", **about(text))
    assert "message to edit not found" in bot.refusal("editMessageText", **about(text, text="a"))


def test_deleting_someone_elses_message_takes_the_right(bot, group, ana):
    pin = ana.pin(group, 1, 2)
    group.set_bot_rights(admin=True, can_delete=False)
    assert bot.refusal("deleteMessage", **about(pin)) == "400 Bad Request: message can't be deleted"
    assert bot.call("deleteMessage", **about(bot.say(group)))
    group.set_bot_rights(admin=True, can_delete=True)
    bot.call("deleteMessage", **about(pin))
    assert pin.deleted
    assert "message to delete not found" in bot.refusal("deleteMessage", **about(pin))


def test_a_message_cannot_be_deleted_after_two_days(bot, group, ana, clock):
    old = ana.say(group, "Hola", date=clock() - 48 * 3600)
    assert "can't be deleted" in bot.refusal("deleteMessage", **about(old))


@pytest.mark.parametrize("reaction", [emoji("📍"), emoji("✍\ufe0f"), emoji("👀", "👌")])
def test_a_reaction_must_be_one_emoji_from_the_list(bot, group, ana, reaction):
    pin = ana.pin(group, 1, 2)
    refusal = bot.refusal("setMessageReaction", **about(pin, reaction=reaction))
    assert refusal.startswith("400 Bad Request: REACTION")
    assert pin.reaction is None


def test_a_group_can_narrow_the_reactions(bot, group, ana, clock):
    pin = ana.pin(group, 1, 2)
    assert "available_reactions" not in bot.call("getChat", chat_id=group.id)
    group.allowed_reactions = ["👌"]
    assert bot.call("getChat", chat_id=group.id)["available_reactions"] == emoji("👌")
    assert "INVALID" in bot.refusal("setMessageReaction", **about(pin, reaction=emoji("👀")))
    bot.call("setMessageReaction", **about(pin, reaction=emoji("👌")))
    assert (pin.reaction, pin.reacted_at) == ("👌", clock())
    bot.call("setMessageReaction", **about(pin))
    assert pin.reaction is None


def test_a_reaction_to_an_album_lands_on_its_first_message(bot, group, ana):
    first, second = (ana.send_file(group, b"x", album="a") for _ in range(2))
    bot.call("setMessageReaction", **about(second, reaction=emoji("👀")))
    assert (first.reaction, second.reaction) == ("👀", None)


def test_a_press_is_answered_once_briefly_and_only_with_a_link_to_the_bot(bot, group, beto):
    press = beto.press(bot.say(group, reply_markup=keyboard(Unirme="j")), "Unirme")

    def refusal(**params):
        return bot.refusal("answerCallbackQuery", callback_query_id=press.id, **params)

    assert "MESSAGE_TOO_LONG" in refusal(text="📍" * 101)
    assert "URL_INVALID" in refusal(url="https://example.com")
    assert "URL_INVALID" in refusal(url="t.me/topos_bot?start=a:b")
    assert not press.answered
    bot.call("answerCallbackQuery", callback_query_id=press.id, url="t.me/topos_bot?start=j-1")
    assert beto.open_link(press.url).text == "/start j-1"
    assert "query is too old" in refusal()
