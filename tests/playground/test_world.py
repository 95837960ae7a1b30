from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from playground.botapi import Telegram
from playground.botapi.state import State
from tests.playground.helpers import TOKEN, jpeg, keyboard


def test_a_saved_state_carries_on_in_a_new_server(telegram, bot, group, ana):
    ana.send_photo(group, jpeg())
    ana.venue(group, 1, 2, "Bar")
    ana.press(bot.say(group, "<b>a</b>", parse_mode="HTML", reply_markup=keyboard(Sí="s")), "Sí")
    state = msgspec.json.decode(msgspec.json.encode(telegram.state), type=State)
    assert state == telegram.state
    sent = Telegram(TOKEN, state=state).call("sendMessage", chat_id=group.id, text="b")
    assert sent["message_id"] == group.last.id + 1


def test_the_revision_rises_with_changes_only(telegram, bot, group, ana):
    before = telegram.revision
    bot.call("getChat", chat_id=group.id)
    bot.refusal("sendMessage", chat_id=group.id, text="")
    assert telegram.revision == before
    bot.say(group)
    ana.rename("Anita")
    assert telegram.revision == before + 2


def test_a_reset_forgets_everything_and_reuses_no_id(telegram, bot, group, ana):
    ana.start()
    bot.say(group)
    telegram.fail_next("getChat")
    telegram.reset()
    assert (telegram.calls, telegram.take_updates()) == ([], [])
    assert bot.refusal("getChat", chat_id=group.id) == "400 Bad Request: chat not found"
    assert telegram.user("Ana").id != ana.id


def test_people_and_the_bot_may_write_at_once(telegram, bot, group, ana):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: ana.say(group, "a") if n % 2 else bot.say(group), range(40)))
    assert [message.id for message in group.messages] == list(range(1, 42))
    assert len(telegram.take_updates()) == 20


def test_waiting_gives_the_value_or_times_out(telegram, bot, group):
    with pytest.raises(TimeoutError):
        telegram.wait_for(lambda: group.last, timeout=0.03)
    with ThreadPoolExecutor() as pool:
        pool.submit(bot.say, group)
        assert telegram.wait_for(lambda: group.last).text == "Hola"


def test_menus_are_kept_by_scope_and_language(telegram, bot):
    play = [{"command": "jugar", "description": "Jugar"}]
    bot.call("setMyCommands", commands=play)
    bot.call("setMyCommands", commands=play, scope={"type": "all_group_chats"}, language_code="en")
    assert telegram.commands == {("default", ""): play, ("all_group_chats", "en"): play}
    bot.call("deleteMyCommands")
    assert list(telegram.commands) == [("all_group_chats", "en")]


@pytest.mark.parametrize(
    ("method", "params", "problem"),
    [
        ("setMyCommands", {"commands": [{"command": "avísame", "description": "a"}]}, "INVALID"),
        ("setMyCommands", {"commands": [{"command": "a", "description": ""}]}, "INVALID"),
        ("setMyCommands", {"commands": [], "scope": {"type": "all"}}, "Unsupported type"),
        ("setMyCommands", {"commands": [], "language_code": "es-AR"}, "invalid language"),
        ("setMyCommands", {}, 'parameter "commands" is required'),
        ("setMyDescription", {"description": "a" * 513}, "INVALID"),
        ("setMyShortDescription", {"short_description": "a" * 121}, "INVALID"),
    ],
)
def test_a_bad_menu_or_description_is_refused(bot, method, params, problem):
    assert problem in bot.refusal(method, **params)
