def statuses(bot, chat, count):
    return [bot.post("sendMessage", chat_id=chat.id, text="a").status_code for _ in range(count)]


def test_an_ordered_failure_hits_only_its_method_and_chat_so_many_times(telegram, bot, group, ana):
    ana.start()
    telegram.fail_next("sendMessage", chat=group, retry_after=3, times=2)
    assert statuses(bot, ana.private, 1) == [200]
    assert bot.call("sendChatAction", chat_id=group.id, action="typing")
    assert bot.post("sendMessage", chat_id=group.id, text="a").json() == {
        "ok": False,
        "error_code": 429,
        "description": "Too Many Requests: retry after 3",
        "parameters": {"retry_after": 3},
    }
    assert statuses(bot, group, 2) == [429, 200]
    assert len(group.bot_messages) == 1


def test_an_ordered_failure_may_be_any_error_and_is_recorded(telegram, bot):
    telegram.fail_next("getMe", status=502)
    telegram.fail_next("getMe", status=403, description="Forbidden: user is deactivated")
    assert bot.refusal("getMe") == "502 Bad Gateway"
    assert bot.refusal("getMe") == "403 Forbidden: user is deactivated"
    assert [call.status for call in telegram.calls] == [502, 403]


def test_rates_are_not_limited_unless_asked(bot, group):
    assert statuses(bot, group, 31) == [200] * 31


def test_a_chat_takes_a_short_burst_and_then_one_message_a_second(telegram, bot, group, clock):
    telegram.enforce_rates = True
    assert statuses(bot, group, 6) == [200] * 5 + [429]
    clock.now += 1
    assert statuses(bot, group, 2) == [200, 429]


def test_a_group_takes_twenty_messages_in_a_scaled_minute(telegram, bot, group, clock):
    telegram.enforce_rates, telegram.rate_scale = True, 0.5
    for _ in range(20):
        bot.say(group)
        clock.now += 0.5
    assert bot.refusal("sendMessage", chat_id=group.id, text="a").endswith("retry after 20")
    assert bot.call("editMessageText", chat_id=group.id, message_id=group.last.id, text="Apart")
    clock.now += 20
    assert statuses(bot, group, 1) == [200]


def test_all_chats_together_take_thirty_messages_a_second(telegram, bot):
    telegram.enforce_rates = True
    people = [telegram.user(f"Player {number}").start().sender for number in range(31)]
    assert [statuses(bot, person.private, 1) for person in people] == [[200]] * 30 + [[429]]
