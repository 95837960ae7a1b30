from rankings import decorations
from tests.cast import labels
from tests.rankings.asking import ask
from tests.rankings.chronicle import Shot, decoy, utc


def test_a_profile_adds_up_a_players_games(veterans):
    assert ask(veterans.beto, veterans.group, "/perfil").text.splitlines() == [
        "🪪 Beto",
        "",
        "🎲 3 partidas · 2 victorias · 56.050 puntos",
        "🏅 Podios: 🥇 2  🥈 1",
        "🎯 Distancia mediana: 95 m en 10 rondas",
        "⚡ 6 aciertos · 2 intentos por acierto",
        "📷 0 fotos jugadas",
        "",
        "Partidas ganadas",
        "En clásico: 1 de 2",
        "Como topo: 1 de 1",
        "",
        "En las clasificaciones",
        "Puntos: n.º 1",
        "Este mes: n.º 1",
        "Victorias: n.º 1",
        "Precisión: n.º 1",
        "Efectividad: n.º 1",
        "Topos: n.º 1",
    ]
    assert "Como solitario: 0 de 1" in ask(veterans.ana, veterans.group, "/perfil carla").text
    source = ask(veterans.dani, veterans.dani.private, "/perfil").text
    assert "Sin partidas terminadas" in source
    assert "9 fotos jugadas · 0 en el banco · 9.600 puntos como fuente" in source


def test_a_profile_has_a_line_for_medals(friends, monkeypatch):
    monkeypatch.setattr(decorations, "showcase", lambda group, player: ["🥾 <Uno>", "🧭 Dos"])
    assert "Vitrina: 🥾 <Uno> · 🧭 Dos" in ask(friends.ana, friends.group, "/perfil").text


def test_only_its_owner_learns_from_a_profile_whose_photos_are_in_the_bank(friends):
    friends.start_guessing()
    ana, dani = friends.ana, friends.dani
    assert "0 fotos jugadas · 2 en el banco" in ask(dani, dani.private, "/perfil").text
    assert "banco" not in ask(dani, friends.group, "/perfil").text
    assert "banco" not in ask(ana, ana.private, "/perfil Dani").text


def test_a_group_with_no_games_gets_plain_answers(friends):
    answers = {
        "/ranking": "Todavía no hay nadie",
        "/perfil": "Sin partidas terminadas",
        "/records": "Todavía no hay récords",
        "/vs": "Todavía no tienes rivales",
        "/vs Beto": "Todavía no han coincidido",
        "/vs Ana": "dos jugadores distintos",
        "/vs Beto, Beto": "dos jugadores distintos",
        "/vs <i>Nadie": "nadie que se llame «<i>Nadie»",
        "/vs @": "nadie que se llame",
        "/perfil " + "x" * 4000: "nadie que se llame",
    }
    for command, expected in answers.items():
        assert expected in ask(friends.ana, friends.group, command).text


def test_each_record_has_its_holder_and_its_local_date(veterans):
    assert ask(veterans.ana, veterans.group, "/records").text.split("\n\n")[1:] == [
        "🎯 Intento más cercano: 10 m\nAna (28 feb 2031)",
        "⚡ Acierto más rápido: 4,5 s\nBeto (28 feb 2031)",
        "⭐ Mejor ronda: 6.750 puntos\nAna (28 feb 2031)",
        "🏆 Mejor partida: 30.050 puntos\nBeto (1 mar 2031)",
        "👑 Mayor racha de victorias: 2 partidas\nBeto (10 mar 2031)",
        "🔥 Mayor racha de aciertos: 6 rondas\nBeto (1 mar 2031)",
        "🧩 Foto más difícil: nadie a menos de 400 km\nDe Carla (1 mar 2031): Sevilla, España",
    ]


def test_whoever_equals_a_record_shares_it_until_it_is_beaten(friends, chronicle):
    chronicle.scores(utc(2031, 3, 2, 18), Ana=900, Beto=1)
    chronicle.scores(utc(2031, 3, 3, 18), Ana=900, Beto=900, Carla=900, Dani=900)
    book = ask(friends.ana, friends.group, "/records").text
    assert "900 puntos\nAna (2 mar 2031), Beto (3 mar 2031), Carla (3 mar 2031) y 1 más" in book
    chronicle.scores(utc(2031, 3, 4, 18), Ana=1, Beto=901)
    assert "901 puntos\nBeto (4 mar 2031)\n" in ask(friends.ana, friends.group, "/records").text


def test_only_a_miss_or_a_defeat_ends_a_streak(friends, chronicle):
    hit, silent = Shot(10), Shot(None)
    shots = [hit, hit, silent, hit, decoy(9000), hit, Shot(None, sat_out=True), hit, Shot(101), hit]
    chronicle.game(utc(2031, 3, 1, 18), [("Dani", 0)] * 10, {"Ana": shots}, won=["Ana"])
    chronicle.scores(utc(2031, 3, 2, 18), won=["Beto"], Beto=2, Carla=1)
    for day, winner in [(3, "Ana"), (4, "Carla"), (5, "Ana")]:
        chronicle.scores(utc(2031, 3, day, 18), won=[winner], Ana=1, Carla=1)
    book = ask(friends.ana, friends.group, "/records").text
    assert "aciertos: 3 rondas" in book
    assert "victorias: 2 partidas\nAna (3 mar 2031)\n" in book


def test_a_duel_covers_only_the_games_that_both_played(veterans, chronicle):
    chronicle.scores(utc(2031, 3, 11, 18), won=["Ana"], Ana=5, Carla=1)
    duel = ask(veterans.ana, veterans.group, "/vs")
    assert labels(duel) == ["Carla", "Beto"]
    veterans.ana.press(duel, "Beto")
    assert duel.text.splitlines() == [
        "⚔️ Ana contra Beto",
        "3 partidas en común",
        "",
        "👑 Victorias: 1 – 2",
        "📍 Rondas más cerca: 4 – 6",
        "🎯 Distancia mediana: 3 km – 95 m",
    ]
    for typed in ("/vs ana beto", "/vs Ána, @Beto", "/vs Ana y Be"):
        assert ask(veterans.dani, veterans.group, typed).text == duel.text
    # Carla did not guess in two of these rounds, sat one out, and was level in one.
    assert "cerca: 12 – 0" in ask(veterans.ana, veterans.group, "/vs Carla").text


def test_a_name_that_two_people_share_is_not_guessed_at(friends):
    friends.newcomer("Ana María")
    friends.newcomer("Beto")
    assert "contra Ana\n" in ask(friends.carla, friends.group, "/vs ana").text
    assert "contra Ana María" in ask(friends.carla, friends.group, "/vs ana maria").text
    assert "más de una persona" in ask(friends.carla, friends.group, "/vs Beto").text
    assert "Beto contra Beto" in ask(friends.beto, friends.group, "/vs Beto").text
