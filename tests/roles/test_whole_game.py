"""Topos mode through the real `serve`, in real time, with a deal that the test does not know."""

import io
import json

import psutil
import pytest
from PIL import Image

from tests.cast import PLACES, off, said
from tests.live import LiveGroup, formula, refused_calls
from tests.roles.table import NAMES
from tests.served import served


@pytest.mark.slow
def test_seven_players_reach_the_reveal(tmp_path):
    with served(tmp_path, TIME_SCALE=0.2) as (telegram, server):
        live = LiveGroup(telegram, NAMES[:7], PLACES[:3])
        live.start()
        cards = {each: live.hear("Tu rol", chat=each.private).text for each in live.players}
        moles = [player for player, card in cards.items() if "bando de los topos" in card]
        (analyst,) = [player for player, card in cards.items() if ": analista" in card]
        (hacker,) = [player for player, card in cards.items() if ": hacker" in card]
        agents = [player for player in live.players if player not in moles]
        assert len(moles) == 2

        for number in range(1, 4):
            place = live.open_round(number)
            if number == 1:
                papers = [live.hear("📁", chat=each.private) for each in live.players]
                maps = [each.data for each in papers if each.kind == "photo"]
                assert len(maps) >= 3
                assert {Image.open(io.BytesIO(each)).size for each in maps} == {(720, 720)}
                ((texts,),) = server.query("select bulletin_texts from games_round")
                secret = (json.loads(texts) if isinstance(texts, str) else texts)[1]
                assert [secret in each.text for each in papers] == [
                    player in moles for player in live.players
                ]
                for player in (analyst, hacker):
                    player.press(live.hear("📁", chat=player.private), "Compartir")
                live.hear(" dice: ")
            if number == 2:
                (easel,) = psutil.Process(server.main_process("courier")).children()
                easel.kill()
            live.guess(moles[0], off(place, 300_000))
            live.guess(analyst, off(place, 20))
            assert "Ronda para los agentes" in live.hear("📋", number).text

        last_papers = [said(each.private, "📁")[-1] for each in live.players]
        assert sum(each.kind == "photo" for each in last_papers) >= 3  # with no easel
        hacker.press(live.hear("Golpe al analista", chat=hacker.private), analyst.first_name)
        for agent in agents:
            agent.press(live.hear("Votación final", chat=agent.private), hacker.first_name)

        reveal = live.hear("Revelación").text
        earned = 3 * (formula(20, 1) + 250 + 500 + 500) + 2500
        assert "¡ganan los topos!" in reveal
        assert f"{analyst.first_name} · 🧠 analista · {earned:,} puntos".replace(",", ".") in reveal
        assert f"Ronda 1, mentiras: {hacker.first_name}" in reveal
        assert f"Contra {hacker.first_name} (5)" in reveal
        assert server.query("select count(*) from roles_report") == [(21,)]
        assert refused_calls(telegram) == []
        assert "Traceback" not in server.log
