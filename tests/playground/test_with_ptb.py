"""python-telegram-bot as the client: its requests are understood, and it parses the answers."""

import asyncio

import pytest
from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllGroupChats,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    ReplyParameters,
    Update,
    error,
)

from playground.botapi.methods import METHODS
from tests.playground import schema
from tests.playground.helpers import TOKEN, jpeg
from tests.samples import SAMPLES_DIR

JOIN = InlineKeyboardMarkup([[InlineKeyboardButton("Unirme", callback_data="123")]])


@pytest.fixture
def ptb(url, telegram):
    bot = Bot(TOKEN, base_url=f"{url}/bot", base_file_url=f"{url}/file/bot")
    with asyncio.Runner() as runner:
        runner.run(bot.initialize())
        yield bot, runner.run
        runner.run(bot.shutdown())


def test_ptb_can_call_every_method(ptb, telegram, group, ana):
    bot, run = ptb
    run(bot.set_my_commands([BotCommand("jugar", "Jugar")], BotCommandScopeAllGroupChats(), "es"))
    run(bot.delete_my_commands())
    run(bot.set_my_description("Un juego"))
    run(bot.set_my_short_description("Juego"))
    asked = ana.say(group, "/jugar")
    lobby = run(
        bot.send_message(
            group.id,
            "<b>42</b>",
            parse_mode="HTML",
            reply_markup=JOIN,
            reply_parameters=ReplyParameters(asked.id),
            link_preview_options=LinkPreviewOptions(is_disabled=True),
            protect_content=True,
        )
    )
    assert (lobby.text_html, lobby.reply_markup) == ("<b>42</b>", JOIN)
    assert (group.last.reply_to, group.last.protected) == (asked, True)

    press = ana.press(group.last, "Unir")
    _, pressed = run(bot.get_updates())
    run(pressed.callback_query.answer("Dentro", show_alert=True))
    assert (press.answered, press.text, press.alert) == (True, "Dentro", True)

    assert run(lobby.edit_reply_markup()).reply_markup is None
    assert run(lobby.edit_text("43")).text == "43"
    photo = run(bot.send_photo(group.id, jpeg(), caption="¿Dónde?", has_spoiler=True))
    assert (photo.photo[-1].width, group.last.data) == (64, jpeg())
    assert run(photo.edit_caption("null")).caption == "null"
    document = run(bot.send_document(group.id, b"{}\r\n", filename="año.json")).document
    assert (document.file_name, document.mime_type) == ("año.json", "application/json")
    assert run(run(document.get_file()).download_as_bytearray()) == b"{}\r\n"
    assert run(bot.send_location(group.id, 40.4, -3.7)).location.longitude == -3.7
    assert run(bot.send_venue(group.id, 40.4, -3.7, "Madrid", "España")).venue.title == "Madrid"
    run(bot.send_chat_action(group.id, "typing"))
    run(bot.set_message_reaction(group.id, asked.id, "👀"))
    run(bot.delete_message(group.id, asked.id))
    assert (asked.reaction, asked.deleted) == ("👀", True)

    assert run(bot.get_chat(group.id)).title == "Amigos"
    assert run(bot.get_chat_member(group.id, bot.id)).can_delete_messages
    assert {m.user.id for m in run(bot.get_chat_administrators(group.id))} == {ana.id, bot.id}
    run(bot.leave_chat(group.id))
    run(bot.set_webhook(f"{bot.base_url}/hook", drop_pending_updates=True))
    assert run(bot.get_webhook_info()).url == telegram.webhook_url != ""
    run(bot.delete_webhook())

    assert {call.method.lower() for call in telegram.calls} == METHODS.keys()
    if SAMPLES_DIR.is_dir():
        for call in telegram.calls:
            schema.check_call(call.method, call.params)
            schema.check_result(call.method, call.result)


def test_ptb_raises_its_own_error_for_each_kind_of_refusal(ptb, telegram, ana, monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "true")
    bot, run = ptb
    group = telegram.group("Viejos", owner=ana, supergroup=False)
    group.add_bot()
    old_id = group.id
    group.upgrade()

    with pytest.raises(error.ChatMigrated) as migrated:
        run(bot.send_message(old_id, "Hola"))
    assert migrated.value.new_chat_id == group.id
    with pytest.raises(error.Forbidden):
        run(bot.send_message(ana.id, "Hola"))
    with pytest.raises(error.BadRequest, match="Reaction_invalid"):
        run(bot.set_message_reaction(group.id, ana.pin(group, 1, 2).id, "✍\ufe0f"))
    telegram.fail_next("getMe", retry_after=7)
    with pytest.raises(error.RetryAfter, match="7"):
        run(bot.get_me())


def test_every_kind_of_update_is_valid_and_ptb_knows_all_its_fields(telegram, bot, ana, beto):
    bot.call("getUpdates", allowed_updates=list(Update.ALL_TYPES))
    group = telegram.group("Amigos", owner=ana, supergroup=False)
    group.add_bot()
    group.upgrade()
    group.add(beto)
    group.promote(beto)
    group.rename("Espías")
    beto.edit(beto.say(group, "/jugar @anaruiz https://example.com", anonymous=True), "Hola")
    beto.edit(beto.pin(group, 1, 2, live=True), lat=3)
    beto.venue(group, 1, 2, "Bar", forwarded=True)
    beto.send_photo(group, jpeg(), album="a")
    lobby = bot.say(group, f'<a href="tg://user?id={ana.id}">Ana</a>', parse_mode="HTML")
    beto.send_file(group, b"x", reply_to=lobby)
    beto.press_data(lobby, "x")
    bot.call("deleteMessage", chat_id=group.id, message_id=lobby.id)
    beto.press_data(lobby, "x")
    group.remove(beto)
    group.remove_bot()
    forum = telegram.group("Foro", owner=ana, forum=True)
    forum.add_bot(admin=False)
    ana.say(forum, "/jugar", thread=forum.topic("Juegos"))
    ana.start("x")
    ana.block()

    updates = bot.call("getUpdates")

    assert {key for update in updates for key in update} == {
        "update_id",
        "message",
        "edited_message",
        "callback_query",
        "chat_member",
        "my_chat_member",
    }
    for update in updates:
        parsed = Update.de_json(update)
        assert parsed.effective_chat
        assert not (parsed.effective_message or parsed).api_kwargs
        if SAMPLES_DIR.is_dir():
            schema.check_update(update)
