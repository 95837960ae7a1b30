from bot.models import Group, Membership, Player
from tests.cast import labels
from tests.rankings.asking import ask, rows
from tests.rankings.chronicle import Shot, utc

NOBODY = ["Todavía no hay nadie en esta clasificación. Puedes estrenarla: /jugar"]
MARCH = utc(2031, 3, 10, 18)

# Added up from the tables in `three_games`.
EXPECTED = {
    "Ambos": {
        "Puntos": ["🥇 Beto · 56.050 puntos", "🥈 Ana · 53.050 puntos", "🥉 Carla · 19.875 puntos"],
        "Este mes": [
            "🥇 Beto · 40.550 puntos",
            "🥈 Ana · 35.300 puntos",
            "🥉 Carla · 16.175 puntos",
        ],
        "Victorias": ["🥇 Beto · 2 victorias", "🥈 Ana · 1 victoria"],
        "Precisión": ["🥇 Beto · 95 m", "🥈 Ana · 3 km", "🥉 Carla · 8 km"],
        "Efectividad": ["🥇 Beto · 2 intentos por acierto"],
        "Topos": ["🥇 Beto · 6.000 puntos"],
        "Fuentes": ["🥇 Dani · 9.600 puntos", "🥈 Eva · 2.200 puntos"],
    },
    "Clásico": {
        "Puntos": ["🥇 Beto · 45.550 puntos", "🥈 Ana · 44.050 puntos", "🥉 Carla · 15.875 puntos"],
        "Este mes": [
            "🥇 Beto · 30.050 puntos",
            "🥈 Ana · 26.300 puntos",
            "🥉 Carla · 12.175 puntos",
        ],
        "Victorias": ["🥇 Ana · 1 victoria", "🥇 Beto · 1 victoria"],
        "Precisión": ["🥇 Beto · 95 m", "🥈 Ana · 1,5 km"],
        "Efectividad": ["🥇 Beto · 2 intentos por acierto"],
        "Topos": ["En el modo clásico no hay topos."],
        "Fuentes": ["🥇 Dani · 9.600 puntos"],
    },
    "Modo Topos": {
        "Puntos": ["🥇 Beto · 10.500 puntos", "🥈 Ana · 9.000 puntos", "🥉 Carla · 4.000 puntos"],
        "Este mes": ["🥇 Beto · 10.500 puntos", "🥈 Ana · 9.000 puntos", "🥉 Carla · 4.000 puntos"],
        "Victorias": ["🥇 Beto · 1 victoria"],
        "Precisión": NOBODY,
        "Efectividad": NOBODY,
        "Topos": ["🥇 Beto · 6.000 puntos"],
        "Fuentes": ["🥇 Eva · 2.200 puntos"],
    },
}


def test_the_buttons_show_every_ranking_in_every_mode_in_one_message(veterans):
    table = ask(veterans.ana, veterans.group, "/ranking")
    shown = {}
    for modes, boards in EXPECTED.items():
        veterans.ana.press(table, modes)
        for board in boards:
            veterans.carla.press(table, board)
            shown.setdefault(modes, {})[board] = rows(table)
    assert shown == EXPECTED
    assert veterans.group.last is table
    assert [label for label in labels(table) if "•" in label] == ["• Fuentes •", "• Modo Topos •"]


def test_a_played_game_counts_when_it_ends_and_its_pay_when_it_is_settled(friends, stage):
    friends.start_guessing()
    for player, metres in [(friends.ana, 50), (friends.beto, 150_000), (friends.carla, 300_000)]:
        friends.guess(player, metres)
    friends.next_round()
    assert rows(ask(friends.ana, friends.group, "/ranking")) == NOBODY

    friends.finish_game()
    table = ask(friends.ana, friends.group, "/ranking")
    points = ["🥇 Ana · 6.750 puntos", "🥈 Beto · 1.839 puntos", "🥉 Carla · 677 puntos"]
    assert rows(table) == points
    friends.ana.press(table, "Fuentes")
    assert rows(table) == NOBODY

    stage.wait(600)
    friends.ana.press(table, "Fuentes")
    assert rows(table) == ["🥇 Dani · 1.000 puntos"]
    friends.ana.press(table, "Puntos")
    assert rows(table) == points


def test_ties_share_a_place_and_the_next_is_skipped(friends, chronicle):
    chronicle.scores(MARCH, Ana=100, Beto=300, Carla=300, Dani=0)
    assert rows(ask(friends.ana, friends.group, "/ranking")) == [
        "🥇 Beto · 300 puntos",
        "🥇 Carla · 300 puntos",
        "🥉 Ana · 100 puntos",
        "4. Dani · 0 puntos",
    ]


def test_whoever_asks_from_below_the_top_ten_sees_their_own_place(friends, chronicle):
    crowd = {f"J{n}": 1000 + n for n in range(11)}
    for index, name in enumerate(crowd):
        player = Player.objects.create(telegram_id=index + 1, name=name)
        Membership.objects.create(group=chronicle.group, player=player)
    chronicle.scores(MARCH, Ana=5, Beto=9000, Carla=7, **crowd)

    table = ask(friends.ana, friends.group, "/ranking")
    assert rows(table)[9:] == ["10. J2 · 1.002 puntos", "…", "14. Ana · 5 puntos"]
    friends.beto.press(table, "Este mes")
    assert len(rows(table)) == 10

    picker = ask(friends.ana, friends.group, "/vs")
    assert len(labels(picker)) == 13
    friends.ana.press(picker, "Más")
    assert labels(picker) == ["J10", "Más ›"]


def test_five_hits_enter_the_effectiveness_ranking_and_four_do_not(friends, chronicle):
    hits = [Shot(10, guess=number) for number in (1, 1, 2, 3)]
    shots = {"Ana": [*hits, Shot(100)], "Beto": [*hits, Shot(100.1)]}
    chronicle.game(MARCH, [("Dani", 0)] * 5, shots)
    table = ask(friends.ana, friends.group, "/ranking")
    friends.ana.press(table, "Efectividad")
    assert rows(table) == ["🥇 Ana · 1,6 intentos por acierto"]


def test_odd_names_stay_text_everywhere(veterans):
    name = '<b>&amp; {name} %s "\u202e' + "🦔" * 40
    veterans.beto.rename(name)
    for command in ("/ranking", "/perfil", "/records", "/vs", "/vs Ana"):
        assert name[:26] in ask(veterans.beto, veterans.group, command).text


def test_in_private_buttons_pick_the_group_and_each_has_its_own_record(veterans, stage):
    ana = veterans.ana
    other = stage.group("Primos <3", ana)
    Group.objects.filter(chat_id=other.id).update(language="en")
    for group, expected in [("Amigos", "Beto · 56.050 puntos"), ("Primos", "Nobody is in")]:
        question = ask(ana, ana.private, "/ranking")
        assert labels(question) == ["Amigos", "Primos <3"]
        ana.press(question, group)
        assert expected in question.text
        assert question.text.startswith(f"«{group}")
    for command, expected in [("/perfil", "53.050"), ("/records", "6.750"), ("/vs", "quién")]:
        question = ask(ana, ana.private, command)
        ana.press(question, "Amigos")
        assert expected in question.text


def test_a_button_shows_nothing_of_a_group_that_is_not_the_pressers(veterans, chronicle, stage):
    stranger = stage.user("Zoe")
    assert "no conozco tu grupo" in ask(stranger, stranger.private, "/ranking").text.lower()
    elsewhere = stage.group("Otros", stranger, veterans.ana)
    pk, ana = chronicle.group.pk, chronicle.player("Ana").pk
    for presser, chat in [(stranger, stranger.private), (veterans.ana, elsewhere)]:
        for data in (f"ranking:{pk}:points:both", f"profile:{pk}:{ana}", f"rivals:{pk}:{ana}:0"):
            assert presser.press_data(chat.last, data).alert
        assert "Beto" not in chat.transcript()

    zoe = chronicle.player("Zoe").pk
    for data in (f"ranking:{pk}:luck:both", f"vs:{pk}:{ana}:{zoe}", f"rivals:{pk}:{10**30}:0"):
        assert veterans.ana.press_data(veterans.group.last, data).alert


def test_an_anonymous_administrator_sees_the_ranking_but_has_no_profile(veterans):
    veterans.ana.say(veterans.group, "/ranking", anonymous=True)
    assert rows(veterans.group.last) == EXPECTED["Ambos"]["Puntos"]
    veterans.ana.say(veterans.group, "/perfil", anonymous=True)
    assert "anónim" in veterans.group.last.text
