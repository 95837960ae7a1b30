"""How late a deadline and a guess's reaction reach the chat, through the real `serve`.

python -m benchmarks.punctuality
"""

import os
import statistics
import sys
import tempfile
import time
from datetime import UTC, datetime

import django

TIME_SCALE = 0.1
ROUNDS = 5
GUESSES_PER_PLAYER = 12
TARGET_MS = 250


def measure(folder: str) -> dict[str, list[float]]:
    from games.rules import limits
    from tests.cast import PLACES, off, said
    from tests.live import LiveGroup
    from tests.served import served

    reactions, deadlines = [], []
    with served(folder, TIME_SCALE=TIME_SCALE) as (telegram, server):
        live = LiveGroup(telegram, ["Ana", "Beto"], PLACES[:ROUNDS])
        live.start()
        for number in range(1, ROUNDS + 1):
            place = live.open_round(number)
            for _ in range(GUESSES_PER_PLAYER):
                for player in live.players:
                    pin = live.guess(player, off(place, 50_000))
                    reactions.append(pin.reacted_at - pin.at)
                    time.sleep(limits.GUESS_WAIT_S * TIME_SCALE / 2)
        live.hear("Fin de la partida")

        moments = {
            "Intentos abiertos": 0,
            "Boletín 1": limits.BULLETINS_AT_S[0],
            "Boletín 2": limits.BULLETINS_AT_S[1],
            "la foto se hizo aquí": limits.GUESSING_S,
        }
        for index, (shown_at,) in enumerate(server.query("select shown_at from games_round")):
            shown = datetime.fromisoformat(shown_at).replace(tzinfo=UTC).timestamp()
            for fragment, second in moments.items():
                due = shown + (limits.READING_S + second) * TIME_SCALE
                deadlines.append(said(live.group, fragment)[index].at - due)
    return {"deadline to chat": deadlines, "guess to reaction": reactions}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with tempfile.TemporaryDirectory() as folder:
        measured = measure(folder)
    for name, delays in measured.items():
        median, worst = statistics.median(delays) * 1000, max(delays) * 1000
        sys.stdout.write(
            f"{name}: median {median:.0f} ms, worst {worst:.0f} ms of {len(delays)} "
            f"(target {TARGET_MS} ms)\n"
        )


if __name__ == "__main__":
    main()
