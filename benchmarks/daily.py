"""Many groups' daily photos due in the same minute, beside a live game, under Telegram's limits.

python -m benchmarks.daily [--groups 1000]

It runs the real `serve` in real time. The live group plays round after round until the last
photo has arrived. Fails if a photo is missing or repeated, Telegram refuses a call, or one of the
game's messages is a second late.
"""

import argparse
import gc
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from typing import Any

from benchmarks.harness import report, set_up_django, spread

LEAD = timedelta(seconds=20)
LATEST_S = 1
ROUNDS = 7  # of a minute each
# Run by the server's own `shell`: it gives each group a plan whose opening has just come.
SEED = """
from datetime import UTC, datetime, timedelta
from bot.models import Group
from daily.models import Plan
from daily.services import clock
due = datetime.fromtimestamp({due}, UTC)
groups = Group.objects.bulk_create(
    Group(chat_id=chat_id, title="Grupo", time_zone="UTC", introduced=True, bot_is_admin=True)
    for chat_id in {chat_ids}
)
hours = dict(opening_hour=due.hour, closing_hour=(due.hour + 12) % 24)
Plan.objects.bulk_create(
    Plan(group=group, is_on=True, since=due - timedelta(hours=1), due_at=due, **hours)
    for group in groups
)
clock.set_timer(datetime.now(UTC), not_before=due)
"""


def quiet_groups(telegram: Any, count: int) -> list[Any]:
    """Make groups with the bot in them already, so that it has nothing to say before the hour."""
    from playground.botapi.state import Membership

    owner = telegram.user("Owner")
    groups = [telegram.group("Grupo", owner, []) for _ in range(count)]
    for group in groups:
        group.record.members[telegram.bot.id] = Membership("administrator", can_delete=True)
    return groups


def play_until_posted(live: Any, groups: list[Any]) -> list[float]:
    """Play rounds, each with a miss and a hit, until every group has its photo.

    Returns how long their answers took.
    """
    from tests.cast import SEVILLA, off, said

    delays: list[float] = []
    for number in range(1, ROUNDS + 1):
        live.hear("Intentos abiertos", number)
        miss = live.guess(live.players[1], off(SEVILLA, 50_000))
        hit = live.guess(live.players[0], SEVILLA)
        delays += [miss.reacted_at - miss.at, live.hear("Cierre de fronteras", number).at - hit.at]
        live.hear("📋", number)
        if all(said(group, "Adivinar") for group in groups):
            break
    return delays


def deadline_delays(live: Any, server: Any) -> list[float]:
    from games.rules import limits
    from tests.cast import said

    rows = server.query(
        "select shown_at, borders_closed_s from games_round where state = 'scored' order by id"
    )
    opened, closed = said(live.group, "Intentos abiertos"), said(live.group, "se hizo aquí")
    delays = []
    for (shown_at, closed_s), opening, closing in zip(rows, opened, closed, strict=False):
        shown = datetime.fromisoformat(str(shown_at))
        start = shown.replace(tzinfo=shown.tzinfo or UTC).timestamp() + limits.READING_S
        delays += [opening.at - start, closing.at - start - closed_s - limits.BORDERS_CLOSING_S]
    return delays


def run(count: int) -> bool:
    from tests.cast import SEVILLA, said
    from tests.live import LiveGroup
    from tests.served import served

    with tempfile.TemporaryDirectory() as folder, served(folder) as (telegram, server):
        live = LiveGroup(telegram, ["Ana", "Beto"], [SEVILLA] * ROUNDS)
        live.configure("Rondas", str(ROUNDS))
        groups = quiet_groups(telegram, count)
        due = (datetime.now(UTC) + LEAD).timestamp()
        seed = SEED.format(due=due, chat_ids=[group.id for group in groups])
        server.manage("shell", "-c", seed).check_returncode()
        telegram.enforce_rates = True
        gc.disable()  # or the Bot API server's pauses would be counted as the bot's
        time.sleep(max(0, due - 10 - time.time()))
        live.start()
        delays = play_until_posted(live, groups) + deadline_delays(live, server)
        refused = sum(call.status == 429 for call in telegram.calls)
        photos = [said(group, "Adivinar") for group in groups]

    wrong = sum(len(own) != 1 for own in photos)
    last = max((own[0].at for own in photos if own), default=due) - due
    report(f"{count:,} groups due at once, with rate limits")
    report(
        f"  last photo after {last:.0f} s; missing or repeated: {wrong}; refused (429): {refused}"
    )
    report(f"  the live game's messages, late by: {spread(delays)}")
    return not wrong and not refused and max(delays) < LATEST_S


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--groups", type=int, default=1000)
    options = parser.parse_args()
    set_up_django()
    sys.exit(0 if run(options.groups) else 1)


if __name__ == "__main__":
    main()
