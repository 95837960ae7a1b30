"""How late deadlines and reactions reach the chat, through the real `serve`, in real time.

python -m benchmarks.punctuality [--games 300] [--classic] [--rate-limits]

The games start one after another over the length of a round, and play on. Only the next round's
length is measured, when all of them are in play.
"""

import argparse
import gc
import tempfile
import time
from collections.abc import Iterable

from benchmarks.harness import report, set_up_django, spread
from benchmarks.punctuality import figures, groups
from benchmarks.punctuality.players import Players

# Reading, guessing until the hit, the borders closing, and the pause before the next photo.
ROUND_S = 15 + 65 + 30 + 15
# Without --rate-limits, so that what is measured is the server and not its pacing.
UNLIMITED = {"TELEGRAM_MESSAGES_PER_SECOND": 1000}
READ_BY_PEOPLE = ("send", "edit")


def run(games: int, *, topos_mode: bool, rate_limits: bool) -> None:
    from tests.served import served

    settings = {} if rate_limits else UNLIMITED
    with tempfile.TemporaryDirectory() as folder, served(folder, **settings) as (telegram, server):
        tables = groups.gather(telegram, server, games, topos_mode=topos_mode)
        telegram.enforce_rates = rate_limits
        gc.disable()  # or the Bot API server's pauses would be counted as the bot's
        players = Players(telegram, tables)
        players.open_lobbies(within_s=ROUND_S)
        players.play(ROUND_S)
        began, cpu_before = time.time(), figures.cpu_seconds(server)
        players.play(ROUND_S)
        ended, cpu = time.time(), figures.cpu_seconds(server)
        players.stop()

        def line(name: str, waits: Iterable[figures.Wait]) -> None:
            measured = [each for each in waits if began <= each.due < ended]
            delays = [came - due for due, came in measured if came]
            report(f"  {name}: {spread(delays)}; {len(measured) - len(delays)} did not come")

        mode = "Topos mode" if topos_mode else "classic"
        limits = "Telegram's rate limits" if rate_limits else f"no rate limits ({UNLIMITED})"
        report(f"{games} games of {groups.PLAYERS}, {mode}, with {limits}")
        line("deadline to chat", figures.deadlines(tables, server))
        reactions, refused = figures.reactions(players.pins, server)
        line("guess to reaction", reactions)
        report(f"  guesses refused or not yet stored: {refused} of {len(players.pins):,}")
        if topos_mode:
            line("photo to report", figures.reports(tables, server))
        calls = [call for call in players.calls if began <= call.at < ended]
        per_minute = 60 * sum(call.method.startswith(READ_BY_PEOPLE) for call in calls) / ROUND_S
        too_many = sum(call.status == 429 for call in calls)
        report(f"  messages a minute, per game: {per_minute / games:.1f}; 429s: {too_many}")
        shares = (f"{part} {(cpu[part] - cpu_before[part]) / ROUND_S:.0%}" for part in cpu)
        report(f"  share of a core: {', '.join(shares)}")
        report(f"  errors logged: {server.log.count(' ERROR ')}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1)
    parser.add_argument("--classic", action="store_true", help="instead of Topos mode")
    parser.add_argument("--rate-limits", action="store_true", help="Telegram's own")
    options = parser.parse_args()
    set_up_django()
    run(options.games, topos_mode=not options.classic, rate_limits=options.rate_limits)


if __name__ == "__main__":
    main()
