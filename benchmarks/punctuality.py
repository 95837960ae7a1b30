"""How late deadlines and reactions reach the chat, through the real `serve`, in real time.

python -m benchmarks.punctuality [--games 100] [--rate-limits]
"""

import argparse
import gc
import heapq
import random
import tempfile
import time
from datetime import UTC, datetime
from typing import Any

from benchmarks.harness import report, set_up_django, spread

PLAYERS = 8
PHOTOS = 3
STARTS_WITHIN_S = 30
GUESS_EVERY_S = (11, 30)
HIT_AT_S = 65
ROUND_MESSAGES = (
    *("Ronda 1 de", "Último avistamiento", "Intentos abiertos", "Boletín 1"),
    *("Cierre de fronteras", "la foto se hizo aquí", "📋"),
)


def gather(telegram: Any, count: int) -> list[Any]:
    """Groups with a stocked bank, set to play classic."""
    from tests.cast import SEVILLA
    from tests.live import LiveGroup

    names = [f"Player {number}" for number in range(PLAYERS)]
    return [LiveGroup(telegram, names, [SEVILLA] * PHOTOS) for _ in range(count)]


def play(lives: list[Any]) -> list[Any]:
    """One round in each group, with a hit after its first bulletin. Returns the pins."""
    from games.rules import limits
    from tests.cast import SEVILLA, off

    rng, pins = random.Random(1), []
    moves: list[tuple[float, int, int, int]] = []
    for index, live in enumerate(lives):
        time.sleep(STARTS_WITHIN_S / len(lives) if index else 0)
        live.start()
        opening = time.time() + limits.READING_S + 1
        moves.append((opening + HIT_AT_S, index, 0, 10))
        for seat in range(1, PLAYERS):
            second = rng.uniform(0, GUESS_EVERY_S[1])
            while second < HIT_AT_S + limits.BORDERS_CLOSING_S - 5:
                moves.append((opening + second, index, seat, 50_000))
                second += rng.uniform(*GUESS_EVERY_S)
        heapq.heapify(moves)
        while moves and (moves[0][0] <= time.time() or live is lives[-1]):
            due, game, seat, metres = heapq.heappop(moves)
            time.sleep(max(0, due - time.time()))
            pins.append(lives[game].players[seat].pin(lives[game].group, *off(SEVILLA, metres)))
    for live in lives:
        live.hear("📋")
    return pins


def deadline_delays(lives: list[Any], server: Any) -> list[float]:
    from games.rules import limits
    from tests.cast import said

    rows = server.query(
        "select chat_id, shown_at, borders_closed_s from games_round r "
        "join games_game g on g.id = game_id join bot_group b on b.id = group_id where number = 1"
    )
    groups, delays = {live.group.id: live.group for live in lives}, []
    for chat_id, shown_at, closed_s in rows:
        shown = datetime.fromisoformat(str(shown_at))
        opening = shown.replace(tzinfo=shown.tzinfo or UTC).timestamp() + limits.READING_S
        seconds = {
            "Intentos abiertos": 0,
            "Boletín 1": limits.BULLETINS_AT_S[0],
            "la foto se hizo aquí": closed_s + limits.BORDERS_CLOSING_S,
        }
        for text, second in seconds.items():
            delays += [each.at - opening - second for each in said(groups[chat_id], text)[:1]]
    return delays


def run(games: int, *, rate_limits: bool) -> None:
    from tests.cast import said
    from tests.served import Server, served

    # The groups are set up at speed, and then play in real time.
    with (
        tempfile.TemporaryDirectory() as folder,
        served(folder, TIME_SCALE=0.01) as (telegram, setting_up),
    ):
        lives = gather(telegram, games)
        for live in lives:
            live.configure("Modo Topos")
        setting_up.kill()
        settings = setting_up.settings | {"TIME_SCALE": 1}
        with Server(folder, port=setting_up.port, **settings) as server:
            telegram.enforce_rates = rate_limits
            gc.disable()  # or the Bot API server's pauses would be counted as the bot's
            pins = play(lives)
            delays = deadline_delays(lives, server)
        lost = sum(not said(live.group, text) for live in lives for text in ROUND_MESSAGES)
        reactions = [pin.reacted_at - pin.at for pin in pins if pin.reaction]

    report(f"{games} games of {PLAYERS}, " + ("with" if rate_limits else "no") + " rate limits")
    report(f"  deadline to chat:  {spread(delays)}")
    report(f"  guess to reaction: {spread(reactions)}; {len(pins) - len(reactions)} with none")
    report(f"  round messages lost: {lost} of {games * len(ROUND_MESSAGES)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1)
    parser.add_argument("--rate-limits", action="store_true", help="Telegram's own")
    options = parser.parse_args()
    set_up_django()
    run(options.games, rate_limits=options.rate_limits)


if __name__ == "__main__":
    main()
